package io.physiclaw.cli.eval;

import java.util.Map;

final class RideChores {
    private record Trip(String place, int lowestFare) {}

    private RideChores() {}

    static Chore question(Draw draw) {
        Trip trip = anyTrip(draw);
        return Chore.asking(
                "What is the lowest fare to %s in Rides? Do not book.".formatted(trip.place),
                trip.lowestFare,
                script -> script.open("Rides").tap(trip.place).priceBeside("Economy"));
    }

    static Chore hail(Draw draw) {
        String place = anyTrip(draw).place;
        return Chore.doing(
                "Book the cheapest car to %s in Rides.".formatted(place),
                Map.of(PhoneState.BOOKED, "Economy to " + place),
                script -> script.open("Rides").tap(place).tap("Economy").tap("Book now"));
    }

    private static Trip anyTrip(Draw draw) {
        return draw.any(
                new Trip("Airport", 90),
                new Trip("Central Station", 72),
                new Trip("人民医院", 54),
                new Trip("Riverside Park", 36));
    }
}
