package io.physiclaw.simulator.machine;

import static io.physiclaw.simulator.machine.Prism.box;
import static io.physiclaw.simulator.machine.Prism.cylinder;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * The machine that owners build: a frame of black extrusion, a beam with a steel rail, and a solenoid on a printed
 * mount. The sizes lie around those of the original's CAD.
 *
 * @param beamOffsetMm from the tip to the beam's middle
 * @param solenoid its width along the beam as x, and its depth as y; likewise {@code plate}, the carriage's top
 * @param firstHoleMm where the rail's holes begin, within their pitch
 */
public record Gantry(
        double tipHeightMm,
        double beamOffsetMm,
        double beamWidthMm,
        double beamBottomMm,
        double firstHoleMm,
        TablePoint solenoid,
        double solenoidTopMm,
        TablePoint plate,
        double plateTopMm,
        Finish extrusion,
        Finish plastic,
        Finish steel,
        Finish zinc,
        Bed bed,
        Wire wire)
        implements Design {
    private static final double SIDE = 95;
    private static final double FAR_END = -177;
    private static final double NEAR_END = 128;
    private static final double PROFILE = 20;
    private static final double BEAM_HEIGHT = 10;
    private static final double RAIL_REACH = 75;
    private static final double RAIL_WIDTH = 9;
    private static final double RAIL_HEIGHT = 6.5;
    private static final double HOLE_PITCH = 20;
    private static final double SOLENOID_HEIGHT = 30;
    private static final double PLUNGER = 5.8;
    private static final double PLUNGER_HEIGHT = 20;

    public static Gantry draw(Dice dice, Rectangle2D screen) {
        double raised = dice.plusOrMinus(4);
        double beamOffset = dice.between(24.5, 29);
        double plateTop = 65 + raised + dice.plusOrMinus(3);
        return new Gantry(
                dice.between(5, 8),
                beamOffset,
                dice.between(19, 21),
                27 + raised,
                dice.between(0, HOLE_PITCH),
                new TablePoint(dice.between(12, 15), dice.between(14, 16)),
                55 + raised + dice.plusOrMinus(2),
                new TablePoint(dice.between(36, 44), beamOffset + dice.between(1.5, 5)),
                plateTop,
                Finish.grey(dice, 26, 44, 0.3),
                Finish.grey(dice, 32, 54, 0.2),
                Finish.grey(dice, 95, 150, 0.45),
                Finish.grey(dice, 90, 155, 0.45),
                Bed.under(screen, dice),
                new Wire(
                        new Point3(0, 7.5 - beamOffset, plateTop),
                        new Point3(dice.plusOrMinus(55), FAR_END - PROFILE / 2, dice.between(30, 50)),
                        dice.between(5, 7.5),
                        dice.between(50, 68),
                        dice.plusOrMinus(12),
                        Finish.grey(dice, 24, 36, 0.9)));
    }

    @Override
    public double deskHeightMm() {
        return bed.underside();
    }

    @Override
    public List<Solid> frame() {
        double desk = deskHeightMm();
        double top = beamBottomMm - 10;
        List<Solid> parts = new ArrayList<>(bed.parts(SIDE, extrusion, steel));
        parts.add(box(-SIDE, SIDE, FAR_END - PROFILE, FAR_END, desk, top, extrusion));
        parts.add(box(-SIDE, SIDE, NEAR_END, NEAR_END + PROFILE, desk, top, extrusion));
        for (int side : List.of(-1, 1)) {
            double x = side * (SIDE + PROFILE / 2);
            parts.add(
                    box(x - PROFILE / 2, x + PROFILE / 2, FAR_END - PROFILE, NEAR_END + PROFILE, desk, top, extrusion));
            parts.add(box(x - RAIL_WIDTH / 2, x + RAIL_WIDTH / 2, -146, 94, top, top + RAIL_HEIGHT, steel));
            for (int y = -136; y < 94; y += (int) HOLE_PITCH) {
                parts.add(railHole(x, y, top + RAIL_HEIGHT));
            }
        }
        return parts;
    }

    @Override
    public List<Solid> beam() {
        double y = -beamOffsetMm;
        double half = beamWidthMm / 2;
        double top = beamBottomMm + BEAM_HEIGHT;
        double rail = top + RAIL_HEIGHT;
        double joint = RAIL_REACH + 3;
        List<Solid> parts = new ArrayList<>(List.of(
                box(-joint, joint, y - half, y + half, beamBottomMm, top, extrusion),
                box(-RAIL_REACH, RAIL_REACH, y - RAIL_WIDTH / 2, y + RAIL_WIDTH / 2, top, rail, steel)));
        for (double x = firstHoleMm + 4 - RAIL_REACH; x < RAIL_REACH - 4; x += HOLE_PITCH) {
            parts.add(railHole(x, y, rail));
        }
        for (int side : List.of(-1, 1)) {
            double belt = y + side * 7;
            parts.add(box(-joint, joint, belt - 0.7, belt + 0.7, rail + 4, rail + 10, plastic.matt(0.65)));
            parts.add(box(side * joint, side * (SIDE + PROFILE), y - 13, y + 13, beamBottomMm, rail + 3, plastic));
            parts.add(cylinder(side * (SIDE - 4), y, 13, rail + 3, rail + 12, zinc));
        }
        return parts;
    }

    @Override
    public List<Solid> carriage(double dropMm) {
        double half = plate.x() / 2;
        double front = -solenoid.y() / 2;
        double wall = beamWidthMm / 2 + 1 - beamOffsetMm;
        double back = front - plate.y();
        double overRail = beamBottomMm + BEAM_HEIGHT + RAIL_HEIGHT + 1;
        double solenoidBottom = solenoidTopMm - SOLENOID_HEIGHT;
        List<Solid> parts = new ArrayList<>(List.of(
                box(-half, half, wall, front, solenoidBottom - 5, overRail, plastic),
                box(-half, half, back, front, overRail, plateTopMm, plastic),
                box(-4, 4, front - 7, front - 4, plateTopMm, plateTopMm, plastic.matt(0.6)),
                box(-solenoid.x() / 2, solenoid.x() / 2, front, -front, solenoidBottom, solenoidTopMm, zinc)));
        for (double x : List.of(4 - half, half - 4)) {
            for (double y : List.of(front - 8, back + 4)) {
                parts.add(cylinder(x, y, 5.5, plateTopMm, plateTopMm + 1.5, steel));
            }
        }
        parts.addAll(stylus(dropMm));
        return parts;
    }

    private List<Solid> stylus(double dropMm) {
        double tip = tipHeightMm - dropMm;
        double top = solenoidTopMm + PLUNGER_HEIGHT - dropMm;
        double collar = top - 9;
        double solenoidBottom = solenoidTopMm - SOLENOID_HEIGHT;
        return List.of(
                cylinder(0, 0, 6, tip, tip + 9, zinc.matt(0.8)),
                cylinder(0, 0, 2.8, tip + 9, solenoidBottom, steel),
                cylinder(0, 0, 7.6, solenoidTopMm, collar, steel.matt(0.7)),
                cylinder(0, 0, 8, collar, collar + 1, steel),
                cylinder(0, 0, PLUNGER, collar + 1, top, steel.matt(1.2)),
                box(-PLUNGER / 2, PLUNGER / 2, -0.8, 0.8, top, top, steel.matt(0.3)));
    }

    private Solid railHole(double x, double y, double z) {
        return cylinder(x, y, 6, z, z, steel.matt(0.68));
    }
}
