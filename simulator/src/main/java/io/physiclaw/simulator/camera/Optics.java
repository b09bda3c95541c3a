package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;

/**
 * A pinhole camera with a cheap lens, looking down at the table. Pixel (0, 0) covers the square from 0 to 1.
 *
 * @param aim where the optical axis meets the glass
 * @param k1 radial distortion, with the radius 1 at the frame's corner; likewise {@code k2}
 */
public record Optics(
        TablePoint aim,
        double distanceMm,
        double turnDegrees,
        double pitchDegrees,
        double yawDegrees,
        double focalPx,
        double centreX,
        double centreY,
        double k1,
        double k2) {
    public static final int WIDTH = 1920;
    public static final int HEIGHT = 1080;
    private static final int MARGIN_PX = 20;
    private static final int ADJUSTMENTS = 8;

    /** Zooms until the screen has the given length, and aims as carelessly as keeps all of it in view. */
    public static Optics draw(Dice dice, Placement phone, int screenSpanPx, Optional<Integer> heightMm) {
        double distortion = dice.between(0.01, 0.04) * dice.oneOf(List.of(-1, -1, -1, 1));
        double k2 = distortion * dice.plusOrMinus(0.2);
        var optics = new Optics(
                phone.centre().plus(new TablePoint(dice.plusOrMinus(6), dice.plusOrMinus(8))),
                heightMm.map(Integer::doubleValue).orElse(dice.between(235, 265)),
                (dice.flip() ? 90 : -90) + dice.plusOrMinus(2),
                dice.plusOrMinus(4),
                dice.plusOrMinus(4),
                screenSpanPx,
                WIDTH / 2.0 + dice.plusOrMinus(25),
                HEIGHT / 2.0 + dice.plusOrMinus(20),
                distortion - k2,
                k2);
        for (int i = 0; i < ADJUSTMENTS; i++) {
            optics = optics.adjustedFor(phone, screenSpanPx);
        }
        return optics;
    }

    /** Slid over the table, and turned about its axis. */
    public Optics moved(TablePoint shift, double degrees) {
        return new Optics(
                aim.plus(shift),
                distanceMm,
                turnDegrees + degrees,
                pitchDegrees,
                yawDegrees,
                focalPx,
                centreX,
                centreY,
                k1,
                k2);
    }

    private Optics adjustedFor(Placement phone, int screenSpanPx) {
        var projection = new Projection(this);
        double span = projection
                .toPixel(phone.toTable(new Fraction(0.5, 0)), 0)
                .distance(projection.toPixel(phone.toTable(new Fraction(0.5, 1)), 0));
        var view = new Rectangle(MARGIN_PX, MARGIN_PX, WIDTH - 2 * MARGIN_PX, HEIGHT - 2 * MARGIN_PX);
        boolean inView = phone.corners().stream().allMatch(corner -> view.contains(projection.toPixel(corner, 0)));
        var closerAim = new TablePoint(
                (aim.x() + phone.centre().x()) / 2, (aim.y() + phone.centre().y()) / 2);
        return new Optics(
                inView ? aim : closerAim,
                distanceMm,
                turnDegrees,
                pitchDegrees,
                yawDegrees,
                focalPx * screenSpanPx / span,
                centreX,
                centreY,
                k1,
                k2);
    }
}
