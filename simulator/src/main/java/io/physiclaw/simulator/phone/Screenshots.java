package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Glide;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A new screenshot lingers in the corner until a swipe or time takes it away. Only then does iOS save it. */
final class Screenshots implements Touchable {
    private static final double THUMBNAIL_SCALE = 0.2;

    private final PhoneModel model;
    private final Photos photos;
    private final Supplier<Photo> screen;
    private final Dice dice;
    private final Timers.Timer leaving;
    private final Glide flash;
    private final List<Photo> lingering = new ArrayList<>();
    private int taken;

    Screenshots(Facilities system, Supplier<Photo> screen, Dice dice) {
        this.screen = screen;
        this.dice = dice;
        model = system.model();
        photos = system.photos();
        leaving = system.timers().timer();
        flash = new Glide(system.timers());
    }

    void take() {
        Photo shot = screen.get();
        taken++;
        lingering.add(shot);
        if (!model.ios()) {
            photos.add(shot);
        }
        flash.jumpTo(1);
        flash.sendTo(0);
        leaving.set((long) (dice.between(4, 5) * Micros.SECOND), this::leave);
    }

    int taken() {
        return taken;
    }

    boolean covers(Point point) {
        return !lingering.isEmpty() && thumbnail().contains(point);
    }

    void layOut(Layer layer) {
        if (!lingering.isEmpty()) {
            layer.fill(thumbnail().inset(-5, -5), 13, new Color(0, 0, 0, 60));
            layer.fill(thumbnail().inset(-3.5, -3.5), 11, Color.WHITE);
            layer.add(lingering.get(lingering.size() - 1).shrunkInto(thumbnail()));
        }
        if (flash.value() > 0) {
            layer.fill(model.screen(), 0, new Color(255, 255, 255, (int) (255 * flash.value())));
        }
    }

    @Override
    public void release(Swipe swipe) {
        if (swipe.sideways() && swipe.trail().rightward() < 0) {
            leave();
        }
    }

    private void leave() {
        if (model.ios()) {
            lingering.forEach(photos::add);
        }
        lingering.clear();
    }

    private Box thumbnail() {
        return model.safeArea()
                .bottomPart(THUMBNAIL_SCALE * model.height())
                .leftPart(THUMBNAIL_SCALE * model.width())
                .shifted(18, -10);
    }
}
