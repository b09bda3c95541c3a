package io.physiclaw.testkit;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Seen;
import java.util.List;
import java.util.Map;

/** How a scripted model switches an alarm on the simulated phone. */
public final class AlarmSteps {
    private AlarmSteps() {}

    /** Opens Clock, or taps the switch at the right of the alarm's row if Clock is open. */
    public static Call next(Seen seen, String time) {
        return seen.row("Alarms")
                .flatMap(title -> seen.row(time))
                .map(row -> List.of(0.85, row.bbox().get(1), 0.92, row.bbox().get(3) + 0.02))
                .map(toggle -> Call.of("tap", Map.of("bbox", toggle)))
                .orElse(Call.of("open_app", Map.of("name", "Clock")));
    }

    public static boolean hasTapped(Seen seen) {
        return seen.calls().stream().anyMatch(call -> call.name().equals("tap"));
    }
}
