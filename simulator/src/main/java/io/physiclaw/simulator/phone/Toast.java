package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.awt.Color;

/** A few words that soon fade: low on an Android screen, and near the middle of an iPhone's. */
final class Toast {
    private static final long REFUSAL_FOR = 900 * Micros.MILLISECOND;
    private static final double FADING_FOR = 300 * Micros.MILLISECOND;

    private final PhoneModel model;
    private final Timers timers;
    private String words = "";
    private boolean armed;
    private long goneAt = Long.MIN_VALUE;

    Toast(PhoneModel model, Timers timers) {
        this.model = model;
        this.timers = timers;
    }

    void show(String text) {
        show(text, (model.ios() ? 1500 : 2000) * Micros.MILLISECOND);
    }

    void setArmed(boolean wanted) {
        armed = wanted;
    }

    /** Refuses one press if it is armed, and returns whether it did. */
    boolean refuse() {
        if (!armed) {
            return false;
        }
        armed = false;
        show("Busy. Try again later", REFUSAL_FOR);
        return true;
    }

    void layOut(Layer layer) {
        if (timers.now() < goneAt) {
            float opacity = (float) Math.min(1, (goneAt - timers.now()) / FADING_FOR);
            Box pill = model.screen()
                    .centred(Style.BODY.widthOf(words) + 48, 44)
                    .shifted(0, (model.ios() ? 0.1 : 0.33) * model.height());
            layer.fill(pill, model.ios() ? 10 : 22, new Color(0.2f, 0.2f, 0.2f, 0.9f * opacity));
            layer.text(words, pill, Style.BODY.in(new Color(1, 1, 1, opacity)).centred());
        }
    }

    private void show(String text, long duration) {
        words = text;
        goneAt = timers.now() + duration;
        timers.animateFor(duration);
    }
}
