package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/**
 * The carriage from above: a head over the tip, on a boom that runs out to one side of the machine.
 *
 * @param boomDegrees where the boom runs, from the table's x axis towards its y axis
 */
public record BoomLook(
        double heightMm,
        double headReachMm,
        boolean roundHead,
        int headRgb,
        double boomWidthMm,
        int boomDegrees,
        int boomRgb)
        implements MachineLook {
    private static final double BOOM_LENGTH_MM = 400;
    private static final Color STEEL = new Color(0xA9ADB1);

    record Part(Shape outline, Color color) {}

    public static BoomLook draw(Dice dice) {
        return new BoomLook(
                dice.between(25, 35),
                dice.between(4, 7),
                dice.flip(),
                dice.oneOf(List.of(0x26282B, 0xD9D7D0, 0xC8641E, 0x2457A6, 0x8A8D91, 0xA58A3C, 0xA32C2A)),
                dice.between(10, 20),
                90 * dice.whole(0, 3),
                dice.oneOf(List.of(0x2A2B2E, 0xB4B7BA, 0x70747A, 0xD8D6CE, 0x27476E)));
    }

    @Override
    public List<Shape> outlinesAt(Pose pose, Projection projection) {
        return partsAt(pose.tip(), projection).stream().map(Part::outline).toList();
    }

    /** In the frame's pixels, lowest first. */
    List<Part> partsAt(TablePoint tip, Projection projection) {
        var toTable = AffineTransform.getTranslateInstance(tip.x(), tip.y());
        toTable.rotate(Math.toRadians(boomDegrees));
        return parts().stream()
                .map(part -> new Part(projection.outline(part.outline, toTable, heightMm), part.color))
                .toList();
    }

    /** In millimetres about the tip, with the boom along x. */
    private List<Part> parts() {
        var boom = new Color(boomRgb);
        var head = new Color(headRgb);
        double reach = headReachMm;
        double rounding = roundHead ? 2 * reach : 2;
        return List.of(
                new Part(bar(reach / 2, boomWidthMm), boom.darker()),
                new Part(bar(reach / 2 + 0.6, boomWidthMm - 1.2), boom),
                new Part(bar(reach + 9, boomWidthMm / 4), boom.darker().darker()),
                new Part(disc(reach + 4, boomWidthMm / 4, 1.2), STEEL),
                new Part(disc(reach + 4, -boomWidthMm / 4, 1.2), STEEL),
                new Part(square(reach, rounding), head.darker()),
                new Part(square(reach - 0.5, rounding), head),
                new Part(disc(0, 0, reach * 0.5), head.darker().darker()),
                new Part(disc(0, 0, reach * 0.3), STEEL));
    }

    private static Shape bar(double start, double width) {
        return new RoundRectangle2D.Double(start, -width / 2, BOOM_LENGTH_MM, width, 2, 2);
    }

    private static Shape square(double reach, double rounding) {
        return new RoundRectangle2D.Double(-reach, -reach, 2 * reach, 2 * reach, rounding, rounding);
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
