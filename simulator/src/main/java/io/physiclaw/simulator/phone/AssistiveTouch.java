package io.physiclaw.simulator.phone;

import com.google.common.primitives.Doubles;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.awt.Color;
import java.util.function.Consumer;

/** The floating button of iOS, which takes every touch that lands on it. */
final class AssistiveTouch implements Touchable {
    private static final double SIZE = 58;
    private static final double FROM_EDGE = 37;
    private static final long BRIGHT_FOR = 3 * Micros.SECOND;

    private final PhoneModel model;
    private final Dice dice;
    private final Consumer<Press> action;
    private final Timers.Timer bright;
    private final Timers.Timer singleTap;
    private final Point usualPlace;
    private Point centre;

    AssistiveTouch(PhoneModel model, Timers timers, Dice dice, Consumer<Press> action) {
        this.model = model;
        this.dice = dice;
        this.action = action;
        bright = timers.timer();
        singleTap = timers.timer();
        usualPlace = docked(dice.flip(), dice.between(0.39, 0.48) * model.height());
        centre = usualPlace;
    }

    Box box() {
        return Box.around(centre, SIZE, SIZE);
    }

    void setMoved(boolean moved) {
        centre = moved ? docked(!onLeft(centre), dice.between(0.2, 0.48) * model.height()) : usualPlace;
    }

    void layOut(Layer layer) {
        double opacity = bright.running() ? 1 : 0.4;
        layer.fill(box(), 24, new Color(20, 20, 22, (int) (225 * opacity)));
        for (int ring = 0; ring < 3; ring++) {
            double diameter = 44 - 8 * ring;
            layer.fill(box().centred(diameter, diameter), diameter / 2, new Color(255, 255, 255, (int)
                    ((70 + 80 * ring) * opacity)));
        }
        layer.nameIcon("assistive touch", box());
    }

    @Override
    public void touched(Point point) {
        singleTap.cancel();
        bright.runFor(BRIGHT_FOR);
    }

    @Override
    public boolean holds(Point point) {
        return true;
    }

    /** A tap acts only once it is clear that no second one follows. */
    @Override
    public void press(Press press, Point point) {
        if (press == Press.TAP) {
            singleTap.set(
                    GestureRecognizer.LONGEST_DOUBLE_TAP_GAP + 50 * Micros.MILLISECOND, () -> action.accept(press));
        } else {
            action.accept(press);
        }
    }

    @Override
    public void drag(Swipe swipe) {
        centre = swipe.trail().end();
    }

    @Override
    public void release(Swipe swipe) {
        centre = docked(onLeft(centre), Doubles.constrainToRange(centre.y(), SIZE, model.height() - SIZE));
    }

    @Override
    public void lifted(Trail trail) {
        bright.runFor(BRIGHT_FOR);
    }

    private boolean onLeft(Point point) {
        return point.x() < model.width() / 2.0;
    }

    private Point docked(boolean left, double y) {
        return new Point(left ? FROM_EDGE : model.width() - FROM_EDGE, y);
    }
}
