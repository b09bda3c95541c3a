package io.physiclaw.benchmarks.campaign;

import io.physiclaw.testkit.Box;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * A gesture that the client asks for.
 *
 * @param opens whether the phone answers a touch with a new screen
 */
public record GestureRequest(Kind kind, Box target, boolean opens) {
    public enum Kind {
        TAP(1),
        DOUBLE_TAP(2),
        LONG_PRESS(1),
        SWIPE(1);

        final int touches;

        Kind(int touches) {
            this.touches = touches;
        }
    }

    static GestureRequest drawn(Random chance) {
        return new GestureRequest(
                Kind.values()[chance.nextInt(Kind.values().length)],
                Box.around(chance.nextDouble(0.05, 0.95), chance.nextDouble(0.03, 0.97)),
                chance.nextInt(4) > 0);
    }

    public String tool() {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    public Map<String, Object> arguments() {
        return kind == Kind.SWIPE
                ? Map.of("bbox", target.edges(), "direction", target.top() > 0.5 ? "up" : "down", "size", "m")
                : Map.of("bbox", target.edges());
    }
}
