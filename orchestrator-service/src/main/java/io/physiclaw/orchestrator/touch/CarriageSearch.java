package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.rig.BoardState;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.RigFault;
import io.physiclaw.orchestrator.rig.TravelArea;
import java.util.List;
import java.util.Optional;

/** Finds a carriage whose count of steps cannot be trusted, by small steps that the camera watches. */
record CarriageSearch(CalibratedRig rig, Calibration maps, FrameReader frames) {
    private static final int MOST_SURPRISES = 2;
    private static final double STEP_MM = 4;

    /** Steps inward until a sighting is where the one before it foretold. Returns what that adds to the count. */
    ArmPoint recover(ArmPoint expected, Optional<ArmPoint> first) {
        PositionTrust position = rig.position();
        BoardState board = position.refresh();
        if (board.stopped()) {
            throw new Problem(
                    "The arm is stopped, so the stylus's position cannot be found until its owner resumes it.");
        }
        position.doubt("the carriage is not where the count of steps puts it");
        rig.meters().count(RigFault.POSITION_SOUGHT);
        ArmPoint counted = expected;
        Optional<ArmPoint> seen = first;
        for (int surprises = 0; surprises <= MOST_SURPRISES; ) {
            if (seen.isEmpty() && !position.allowUnseenStep(STEP_MM)) {
                throw position.giveUp("the camera cannot find the carriage");
            }
            ArmPoint from = seen.orElse(counted);
            ArmPoint to = stepInwardFrom(from);
            List<ArmPoint> path = seen.isPresent() ? maps.runUp().pathTo(to) : List.of(to);
            rig.arm()
                    .anchor(
                            board.epoch(),
                            from,
                            new TravelArea(List.of(from, to), maps.travel().marginMm()));
            long arrivedMs = rig.strokes().step(board.epoch(), path);
            Optional<ArmPoint> next = rig.locators().apply(maps).locate(frames.since(arrivedMs), to);
            counted = counted.plus(to.minus(from));
            if (seen.isPresent() && CarriageMover.isWithin(CarriageMover.ROUGHLY_MM, to, next)) {
                position.confirm(board.epoch(), next.orElseThrow(), maps.travel(), true);
                return next.orElseThrow().minus(counted);
            }
            surprises += seen.isPresent() ? 1 : 0;
            seen = next;
        }
        throw position.giveUp("the carriage does not move as it is told");
    }

    /** Along the diagonal that leads away from both of the nearest rails. */
    private ArmPoint stepInwardFrom(ArmPoint place) {
        PagePoint tip = maps.arm().toPage(place);
        PagePoint middle = maps.display().centre();
        double step = STEP_MM * maps.arm().pixelsPerMm();
        return maps.arm()
                .toArm(new PagePoint(
                        tip.x() + Math.copySign(step, middle.x() - tip.x()),
                        tip.y() + Math.copySign(step, middle.y() - tip.y())));
    }
}
