package io.physiclaw.simulator.apps;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.SearchField;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import io.physiclaw.simulator.world.Dice;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.material.Material;

/** A list of many rows, some nearly alike, under a search field. */
public final class ContactsApp implements App {
    public record Contact(String name, String number) {}

    public record State(List<Contact> contacts, String query, List<String> called) {}

    private static final ImmutableList<String> TRADES = ImmutableList.copyOf(Splitter.on(' ')
            .split("Bakery Barber Cinema Dentist Florist Garage Gym Hotel Laundry Library Optician Pharmacy Plumber"
                    + " School Surgery Tailor Taxi Theatre Vet Yoga"));
    private static final ImmutableList<String> DISTRICTS =
            ImmutableList.of("Canal", "Castle", "Harbour", "Market", "Meadow", "Station", "Valley", "Westgate");

    private final List<Contact> contacts = new ArrayList<>();
    private final List<String> called = new ArrayList<>();
    private final TextField query = TextField.forSearch("Search");

    ContactsApp() {
        var dice = new Dice(0, "contacts");
        for (String district : DISTRICTS) {
            for (String trade : TRADES) {
                if (dice.whole(1, 4) > 1) {
                    contacts.add(new Contact(district + " " + trade, "555 0" + dice.whole(100, 199)));
                }
            }
        }
    }

    @Override
    public Launcher launcher() {
        return new Launcher("Contacts", Material.CONTACTS, new Color(0x8D7B68));
    }

    @Override
    public Place place() {
        return Apps.UTILITIES;
    }

    @Override
    public Screen firstScreen() {
        return new Screen("contacts", page -> {
            page.title("Contacts");
            SearchField.layOut(page, query, page.header(56).inset(16, 9));
            String wanted = query.text().strip().toLowerCase(Locale.ROOT);
            String initial = "";
            for (Contact contact : contacts) {
                if (!contact.name.toLowerCase(Locale.ROOT).contains(wanted)) {
                    continue;
                }
                if (!contact.name.substring(0, 1).equals(initial)) {
                    initial = contact.name.substring(0, 1);
                    page.body().text(initial, page.strip(36).inset(16, 0), Style.NOTE);
                }
                Box line = page.strip(45);
                if (page.shows(line)) {
                    page.body().text(contact.name, line.inset(16, 0), Style.BODY);
                    page.body().fill(line.inset(16, 0).bottomPart(0.5), 0, Style.RULE);
                    page.body().on(Press.TAP, line, page.opening(card(contact)));
                }
            }
            if (initial.isEmpty()) {
                page.body()
                        .text(
                                "No Results",
                                page.strip(160),
                                Style.BODY.sized(22).centred());
            }
        });
    }

    @Override
    public State state() {
        return new State(List.copyOf(contacts), query.text(), List.copyOf(called));
    }

    @Override
    public void write(String text) {
        query.insert(text);
    }

    @Override
    public void forget() {
        query.clear();
    }

    private Screen card(Contact contact) {
        return new Screen("contacts/" + contact.name, page -> {
            page.titleWithBack("");
            page.body().text(contact.name, page.strip(120), Style.BODY.sized(26).centred());
            page.row(contact.number).note("work").withButton("Call", () -> {
                called.add(contact.name);
                page.navigator().toast("The line is busy");
            });
        });
    }
}
