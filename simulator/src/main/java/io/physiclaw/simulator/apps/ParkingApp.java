package io.physiclaw.simulator.apps;

import com.google.common.collect.ImmutableList;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.Wheel;
import io.physiclaw.simulator.world.Dice;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** A wheel of words and a time on two more. A ticket's number shows only in a toast. It is on no home page. */
public final class ParkingApp implements App {
    public record Ticket(String zone, String until, int number) {}

    /** @param zone and {@code until} are what the wheels show */
    public record State(String zone, String until, List<Ticket> tickets, int nextNumber) {}

    private static final ImmutableList<String> ZONES = ImmutableList.of(
            "Abbey Road",
            "Bridge Street",
            "Church Lane",
            "Dock Yard",
            "Elm Square",
            "Ferry Port",
            "Green Park",
            "High Street",
            "Mill Road",
            "Old Town",
            "Queens Quay",
            "Town Hall");

    private final List<Ticket> tickets = new ArrayList<>();
    private Wheel zone = zones();
    private TimeWheels until = new TimeWheels(9, 0);

    @Override
    public Launcher launcher() {
        return new Launcher("Parking", Material.LOCAL_PARKING, new Color(0x1565C0));
    }

    @Override
    public Place place() {
        return Place.NOWHERE;
    }

    @Override
    public Screen firstScreen() {
        return new Screen("parking", page -> {
            page.title("Parking");
            page.fixed().button("Start", page.footer(), () -> {
                var ticket = new Ticket(zone.value(), until.time(), nextNumber());
                tickets.add(ticket);
                page.navigator().toast("Your ticket is " + ticket.number);
            });
            page.body().text("Zone", page.strip(40).inset(16, 0), Style.NOTE);
            Wheel.layOut(page, 240, zone);
            page.body().text("Until", page.strip(40).inset(16, 0), Style.NOTE);
            until.layOut(page);
        });
    }

    @Override
    public State state() {
        return new State(zone.value(), until.time(), List.copyOf(tickets), nextNumber());
    }

    @Override
    public void reset() {
        zone = zones();
        until = new TimeWheels(9, 0);
    }

    private int nextNumber() {
        return new Dice(tickets.size(), "ticket").whole(1000, 9999);
    }

    private static Wheel zones() {
        return new Wheel(ZONES, false, 0);
    }
}
