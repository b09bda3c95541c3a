package io.physiclaw.simulator.machine;

import static io.physiclaw.simulator.machine.Prism.box;
import static io.physiclaw.simulator.machine.Prism.cylinder;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The gantry's printed bed on its two cross members. The phone lies in the corner of its two lips. */
public record Bed(TablePoint centre, double heightMm, double holePitchMm, Finish plastic) {
    private static final double HALF_WIDTH = 45;
    private static final double HALF_LENGTH = 87.5;
    private static final double THICKNESS = 3;
    private static final double LIP_HEIGHT = 10;
    private static final double MEMBER_HEIGHT = 10;
    private static final double MEMBER_Y = 50;
    private static final double BORDER = 5;
    private static final double WEB = 2;

    static Bed under(Rectangle2D screen, Dice dice) {
        double toLip = THICKNESS + dice.between(3.5, 4.2);
        return new Bed(
                new TablePoint(screen.getMinX() - toLip + HALF_WIDTH, screen.getMinY() - toLip + HALF_LENGTH),
                -dice.between(7.5, 10),
                dice.between(16, 21),
                Finish.grey(dice, 32, 52, 0.1));
    }

    double underside() {
        return heightMm - THICKNESS - MEMBER_HEIGHT;
    }

    List<Solid> parts(double memberReachMm, Finish extrusion, Finish steel) {
        double x = centre.x();
        double left = x - HALF_WIDTH;
        double right = x + HALF_WIDTH;
        double far = centre.y() - HALF_LENGTH;
        double near = centre.y() + HALF_LENGTH;
        double base = heightMm - THICKNESS;
        double lip = heightMm + LIP_HEIGHT;
        List<Solid> parts = new ArrayList<>(List.of(
                box(left, right, far, near, base, heightMm, plastic).pierced(holes()),
                box(left, left + THICKNESS, far + THICKNESS, near, heightMm, lip, plastic),
                box(left, right, far, far + THICKNESS, heightMm, lip, plastic)));
        for (double y : List.of(centre.y() - MEMBER_Y, centre.y() + MEMBER_Y)) {
            parts.add(box(-memberReachMm, memberReachMm, y - 10, y + 10, underside(), base, extrusion));
            for (int side : List.of(-1, 1)) {
                parts.add(box(x + side * HALF_WIDTH, x + side * 65, y - 10, y + 10, base, heightMm, plastic));
                parts.add(cylinder(x + side * 55, y, 6, heightMm, heightMm, steel));
            }
        }
        return parts;
    }

    /** A honeycomb. */
    private List<List<TablePoint>> holes() {
        double radius = (holePitchMm - WEB) / Math.sqrt(3);
        List<List<TablePoint>> holes = new ArrayList<>();
        for (int row = -6; row <= 6; row++) {
            for (int column = -3; column <= 3; column++) {
                var hole = new TablePoint(
                        (column + Math.floorMod(row, 2) / 2.0) * holePitchMm, row * holePitchMm * Math.sqrt(3) / 2);
                if (Math.abs(hole.x()) + holePitchMm / 2 < HALF_WIDTH - BORDER
                        && Math.abs(hole.y()) + radius < HALF_LENGTH - BORDER) {
                    holes.add(Prism.polygon(centre.plus(hole), radius, 6));
                }
            }
        }
        return holes;
    }
}
