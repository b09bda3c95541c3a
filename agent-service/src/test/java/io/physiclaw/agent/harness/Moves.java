package io.physiclaw.agent.harness;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Move;
import java.util.Map;

/** What the scripted models do on the stand-in phone. */
public final class Moves {
    public static final Move OPEN_PAD = act("open_app", Map.of("name", "Pad"));

    private Moves() {}

    public static Move act(String tool, Map<String, ?> arguments) {
        return Move.noting("Next is " + tool, Call.of(tool, arguments));
    }

    public static Call tap(String label) {
        return Call.of("tap", Map.of("text", label));
    }

    public static Move press(String label) {
        return Move.noting("Press " + label, tap(label));
    }

    public static Move end(String status, String recap) {
        return Move.noting("That is all", Call.endSession(status, recap));
    }

    /** A DONE for a task that was to change something. */
    public static Move claim(String recap) {
        return act("end_session", Map.of("status", "DONE", "recap", recap));
    }
}
