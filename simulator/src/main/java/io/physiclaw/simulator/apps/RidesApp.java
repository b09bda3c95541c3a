package io.physiclaw.simulator.apps;

import com.google.common.collect.ImmutableList;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** Cars to four places, in three classes. It lives on the third home page. */
public final class RidesApp implements App {
    public record Ride(String place, String kind, int yuan) {}

    public record State(List<Ride> booked) {}

    private static final ImmutableList<String> PLACES =
            ImmutableList.of("Airport", "Central Station", "人民医院", "Riverside Park");
    private static final ImmutableList<String> KINDS = ImmutableList.of("Comfort", "Economy", "Six seats");

    private final List<Ride> booked = new ArrayList<>();

    @Override
    public Launcher launcher() {
        return new Launcher("Rides", Material.LOCAL_TAXI, new Color(0x138A72));
    }

    @Override
    public Place place() {
        return new Place.OnPage(2);
    }

    @Override
    public Screen firstScreen() {
        return new Screen("rides", page -> {
            page.title("Where to?");
            PLACES.forEach(
                    place -> page.row(place).tile(Material.PLACE, Color.GRAY).opening(offers(place)));
        });
    }

    @Override
    public State state() {
        return new State(List.copyOf(booked));
    }

    private Screen offers(String place) {
        int base = 90 - 18 * PLACES.indexOf(place);
        return new Screen("rides/offers", page -> {
            page.titleWithBack(place);
            for (String kind : KINDS) {
                var ride = new Ride(place, kind, kind.equals("Economy") ? base : base + 15 + 10 * KINDS.indexOf(kind));
                page.row(kind).note("¥" + ride.yuan).opening(review(ride));
            }
        });
    }

    private Screen review(Ride ride) {
        return new Screen("rides/review", page -> {
            page.titleWithBack(ride.kind);
            page.row("Total").showing("¥%d.00".formatted(ride.yuan));
            page.fixed().button("Book now", page.footer(), () -> {
                booked.add(ride);
                page.navigator().open(new Screen("rides/booked", done -> {
                    done.titleWithBack("Booked");
                    done.row("Your car comes in").showing("4 min");
                }));
            });
        });
    }
}
