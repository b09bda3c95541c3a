package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.awt.Color;

/** Refuses one press, and says so in a few words that soon fade. */
final class Toast {
    private static final long SHOWN_FOR = 900 * Micros.MILLISECOND;
    private static final double FADING_FOR = 300 * Micros.MILLISECOND;

    private final Box pill;
    private final Timers timers;
    private boolean armed;
    private long goneAt = Long.MIN_VALUE;

    Toast(Box screen, Timers timers) {
        pill = screen.centred(220, 44).shifted(0, 0.25 * screen.height());
        this.timers = timers;
    }

    void setArmed(boolean wanted) {
        armed = wanted;
    }

    /** Returns whether it took the press. */
    boolean refuse() {
        if (!armed) {
            return false;
        }
        armed = false;
        goneAt = timers.now() + SHOWN_FOR;
        timers.animateFor(SHOWN_FOR);
        return true;
    }

    void layOut(Layer layer) {
        if (timers.now() < goneAt) {
            float opacity = (float) Math.min(1, (goneAt - timers.now()) / FADING_FOR);
            layer.fill(pill, 22, new Color(0.2f, 0.2f, 0.2f, 0.9f * opacity));
            layer.text(
                    "Busy. Try again later",
                    pill,
                    Style.BODY.in(new Color(1, 1, 1, opacity)).centred());
        }
    }
}
