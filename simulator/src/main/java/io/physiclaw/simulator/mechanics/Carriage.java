package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.mechanics.Drive.Motors;
import io.physiclaw.simulator.world.TablePoint;

/** Follows the steps as far as play and the frame let it. Steps into the frame are lost. */
final class Carriage {
    private final Drive drive;
    private final Rail railX = new Rail();
    private final Rail railY = new Rail();
    private TablePoint position;
    private Motors slack;
    private double stallMm;
    private Motors turned = new Motors(0, 0);

    Carriage(Drive drive, CarriageState state) {
        this.drive = drive;
        position = state.position().withinTravel();
        slack = state.slackMm();
    }

    /** Returns whether the carriage moved. */
    boolean stepTo(double xMm, double yMm) {
        Motors target = drive.turnsFor(xMm, yMm);
        double aheadA = slack.a() + (target.a() - turned.a());
        double aheadB = slack.b() + (target.b() - turned.b());
        turned = target;
        slack = new Motors(
                takenUp(aheadA, drive.backlashMm().a()),
                takenUp(aheadB, drive.backlashMm().b()));

        TablePoint before = position;
        TablePoint unhindered =
                position.plus(lessStall(drive.shiftBy(new Motors(aheadA - slack.a(), aheadB - slack.b()))));
        position = unhindered.withinTravel();
        railX.follow(unhindered.x(), TablePoint.FAR_CORNER.x());
        railY.follow(unhindered.y(), TablePoint.FAR_CORNER.y());
        return position.distanceTo(before) > 0;
    }

    /** The motors slip through the next stretch of their travel. */
    void stallFor(double millimetres) {
        stallMm = millimetres;
    }

    boolean isStalling() {
        return stallMm > 0;
    }

    void pushTo(TablePoint place) {
        position = place.withinTravel();
    }

    TablePoint position() {
        return position;
    }

    CarriageState state() {
        return new CarriageState(position, slack);
    }

    int crashes() {
        return railX.hits + railY.hits;
    }

    private TablePoint lessStall(TablePoint shift) {
        double length = Math.hypot(shift.x(), shift.y());
        double lost = Math.min(stallMm, length);
        stallMm -= lost;
        double kept = lost == 0 ? 1 : 1 - lost / length;
        return new TablePoint(shift.x() * kept, shift.y() * kept);
    }

    private static double takenUp(double ahead, double backlash) {
        return Math.max(-backlash / 2, Math.min(backlash / 2, ahead));
    }

    /** Grinding against an end is one hit, until the carriage has backed off. */
    private static final class Rail {
        private static final double BACKED_OFF_MM = 0.2;

        private boolean grinding;
        private int hits;

        void follow(double unhindered, double length) {
            double clearance = Math.min(unhindered, length - unhindered);
            if (clearance < 0 && !grinding) {
                grinding = true;
                hits++;
            } else if (clearance > BACKED_OFF_MM) {
                grinding = false;
            }
        }
    }
}
