package io.physiclaw.arm.stroke;

import java.util.LinkedHashSet;
import java.util.Set;

/** The ids of the latest strokes, whether they ran or not. */
final class SeenStrokes {
    private static final int REMEMBERED = 20_000;

    private final Set<String> ids = new LinkedHashSet<>();

    synchronized void requireNew(String id) {
        if (!ids.add(id)) {
            throw new StrokeRefusal(
                    StrokeRefusal.Reason.REPEATED,
                    "A stroke with this id was sent before, and none runs twice. Look at the screen before sending another.");
        }
        if (ids.size() > REMEMBERED) {
            ids.remove(ids.iterator().next());
        }
    }
}
