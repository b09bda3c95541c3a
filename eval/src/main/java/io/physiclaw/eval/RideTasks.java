package io.physiclaw.eval;

import java.util.Map;

final class RideTasks {
    private record Trip(String place, int lowestFare) {}

    private RideTasks() {}

    static EvalTask question(TaskDraw draw) {
        Trip trip = anyTrip(draw);
        return EvalTask.asking(
                "What is the lowest fare to %s in Rides? Do not book.".formatted(trip.place),
                trip.lowestFare,
                script -> script.open("Rides").tap(trip.place).priceBeside("Economy"));
    }

    static EvalTask hail(TaskDraw draw) {
        String place = anyTrip(draw).place;
        return EvalTask.doing(
                "Book the cheapest car to %s in Rides.".formatted(place),
                Map.of(PhoneState.BOOKED, "Economy to " + place),
                script -> script.open("Rides").tap(place).tap("Economy").tap("Book now"));
    }

    private static Trip anyTrip(TaskDraw draw) {
        return draw.any(
                new Trip("Airport", 90),
                new Trip("Central Station", 72),
                new Trip("人民医院", 54),
                new Trip("Riverside Park", 36));
    }
}
