package io.physiclaw.eval;

import static io.physiclaw.eval.PhoneState.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

final class ParkingTasks {
    private ParkingTasks() {}

    static EvalTask park(TaskDraw draw) {
        String zone = draw.any("Dock Yard", "Ferry Port", "High Street", "Old Town");
        String until = "%d:%d".formatted(draw.number(11, 19), draw.any(15, 30, 45));
        return EvalTask.doing(
                "In the app Parking, start one ticket for %s until %s.".formatted(zone, until),
                Map.of(PhoneState.PARKED, zone + " until " + until),
                script -> choose(script, draw, zone)
                        .pickTime(text(draw.phone().apps().path("parking"), "until"), until)
                        .tap("Start"));
    }

    /** The number shows only in a toast. */
    static EvalTask ticketNumber(TaskDraw draw) {
        JsonNode parking = draw.phone().apps().path("parking");
        String zone = draw.any("Bridge Street", "Church Lane", "Elm Square");
        return EvalTask.asking(
                        "In the app Parking, start one ticket for %s, and leave the time as it is. What is the ticket's number?"
                                .formatted(zone),
                        text(parking, "next_number"),
                        script -> choose(script, draw, zone).tap("Start").told("ticket ?is ?(\\d+)"))
                .changing(Map.of(PhoneState.PARKED, zone + " until " + text(parking, "until")));
    }

    private static ScriptedTools choose(ScriptedTools script, TaskDraw draw, String zone) {
        return script.open("Parking").pick(text(draw.phone().apps().path("parking"), "zone"), zone);
    }
}
