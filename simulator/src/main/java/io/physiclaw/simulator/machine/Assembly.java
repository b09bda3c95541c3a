package io.physiclaw.simulator.machine;

import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A design set on the table. Its beam lies along the table's x, whichever motors move it.
 *
 * @param beamTowardsTop whether the beam is on the side of the tip where the phone's top is
 * @param turnDegrees 0, or 180 to put the beam on the side of the tip where the table's y is greater
 * @param skewDegrees how far the frame is from square with the beam
 */
public record Assembly(Design design, boolean beamTowardsTop, int turnDegrees, double skewDegrees) {
    private static final TablePoint MIDDLE =
            new TablePoint(TablePoint.FAR_CORNER.x() / 2, TablePoint.FAR_CORNER.y() / 2);

    /** @param design is given the box around the screen, in the frame's own axes */
    public static Assembly around(
            Placement screen, boolean beamTowardsTop, double skewDegrees, Function<Rectangle2D, Design> design) {
        boolean upright = Math.cos(Math.toRadians(screen.turnDegrees())) > 0;
        int turn = upright == beamTowardsTop ? 0 : 180;
        Rectangle2D box = screen.corners().stream()
                .map(corner -> corner.minus(MIDDLE).turned(-turn - skewDegrees))
                .<Rectangle2D>map(corner -> new Rectangle2D.Double(corner.x(), corner.y(), 0, 0))
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        return new Assembly(design.apply(box), beamTowardsTop, turn, skewDegrees);
    }

    public List<Solid> fixedSolids() {
        return moved(design.frame(), ontoFrame());
    }

    public List<Solid> movingSolids(Pose pose) {
        double along = pose.tip().y() - MIDDLE.y();
        TablePoint beam = MIDDLE.plus(new TablePoint(-along * Math.tan(Math.toRadians(skewDegrees)), along));
        UnaryOperator<Point3> ontoCarriage = onto(pose.tip(), turnDegrees);
        List<Solid> solids = new ArrayList<>(moved(design.beam(), onto(beam, turnDegrees)));
        solids.addAll(moved(design.carriage(pose.tipDown() ? design.tipHeightMm() : 0), ontoCarriage));
        Wire wire = design.wire();
        solids.add(wire.between(ontoCarriage.apply(wire.start()), ontoFrame().apply(wire.end()), pose.wireBend()));
        return solids;
    }

    private UnaryOperator<Point3> ontoFrame() {
        return onto(MIDDLE, turnDegrees + skewDegrees);
    }

    private static UnaryOperator<Point3> onto(TablePoint origin, double degrees) {
        return point -> Point3.above(point.plan().turned(degrees).plus(origin), point.z());
    }

    private static List<Solid> moved(List<Solid> solids, UnaryOperator<Point3> move) {
        return solids.stream().map(solid -> solid.moved(move)).toList();
    }
}
