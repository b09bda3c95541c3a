package io.physiclaw.orchestrator.aim;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.landmark.CarriageFinder;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.metrics.Meters;
import io.physiclaw.orchestrator.rig.Arm;
import io.physiclaw.orchestrator.rig.Contact;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Reach;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.proto.arm.ArmStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** Moves a carriage that the camera can recognise, and keeps the count of steps true to what it sees. */
final class Carriage {
    private static final int MOST_CORRECTIONS = 2;
    private static final double STEP_MM = 4;

    /** Away from a target the carriage may be half out of the picture, and has not taken up its backlash. */
    private static final double ROUGHLY_MM = 1.5;

    /** Once the count has been replaced by a rough sighting, any good one is better. */
    private static final double REFINED_MM = 0.15;

    /** A larger correction is made only after the thing that was seen has proved to be the carriage, by moving. */
    private static final double LARGEST_PLAIN_CORRECTION_MM = 3;

    /** Were it the error of an old frame, correcting this much would still leave the touch on its target. */
    private static final double LARGEST_HASTY_CORRECTION_MM = 0.9;

    /** How much later than usual a camera's frames may come, from a full buffer or over bad Wi-Fi. */
    private static final long LONGEST_BACKLOG_MS = 1600;

    /**
     * @param correction what was added to the count of steps
     * @param frame the latest that was looked at before any step
     */
    record Check(boolean seen, ArmPoint correction, Frame frame) {}

    private static final ArmPoint NONE = new ArmPoint(0, 0);

    private final Arm arm;
    private final Meters meters;
    private final PositionTrust position;
    private final Calibration calibration;
    private final CarriageFinder finder;
    private final LongFunction<Frame> frameSince;

    Carriage(Rig rig, PositionTrust position, Calibration calibration, LongFunction<Frame> frameSince) {
        arm = rig.arm();
        meters = rig.meters();
        this.position = position;
        this.calibration = calibration;
        this.frameSince = frameSince;
        finder = new CarriageFinder(
                rig.vision(),
                calibration.vantage(),
                calibration.landmarks().carriage().orElseThrow());
    }

    CarriageFinder finder() {
        return finder;
    }

    /** Makes the position safe to move by. A parked carriage that is out of sight is left to be checked further in. */
    Check check(Frame frame) {
        return check(frame, false);
    }

    private Check check(Frame frame, boolean pastAnyBacklog) {
        boolean trusted =
                position.trustedEpoch().isPresent() && position.lastSent().isPresent();
        ArmPoint expected = position.lastSent().orElse(calibration.park());
        Optional<ArmPoint> seen = finder.locateRoughly(frame, expected);
        if (trusted
                && seen.map(place -> place.distanceTo(expected) <= ROUGHLY_MM).orElse(position.isParked())) {
            return new Check(seen.isPresent(), NONE, frame);
        }
        return trusted && !pastAnyBacklog
                ? check(framePastAnyBacklog(), true)
                : new Check(true, recover(expected, seen), frame);
    }

    /** @param left where it last stood, and where an old frame would show it */
    boolean isSeenUnparked(Frame frame, ArmPoint left) {
        return finder.locateRoughly(frame, calibration.park(), left)
                .filter(seen -> seen.distanceTo(calibration.park()) > ROUGHLY_MM)
                .isPresent();
    }

    /** Arrives by the run-up, and returns a frame that shows the carriage there. */
    Frame moveTo(ArmPoint place) {
        return frameSince.apply(Strokes.move(arm, position, calibration.runUp().pathTo(place)));
    }

    /**
     * Moves until the camera agrees that the carriage is there, and returns the frame that shows it.
     *
     * @param mapsHold whether the camera and the phone are still in place; if not, the result is empty
     */
    Optional<Frame> confirmAt(ArmPoint place, Predicate<Frame> mapsHold) {
        for (int corrections = 0; ; corrections++) {
            Frame frame = moveTo(place);
            Optional<ArmPoint> seen = finder.locate(frame, place);
            if (seen.filter(sighting -> sighting.distanceTo(place) <= LARGEST_HASTY_CORRECTION_MM)
                    .isEmpty()) {
                frame = framePastAnyBacklog();
                seen = finder.locate(frame, place);
            }
            if (!mapsHold.test(frame)) {
                return Optional.empty();
            }
            double missMm = seen.map(place::distanceTo).orElse(Double.POSITIVE_INFINITY);
            if (corrections == 0 && seen.isPresent()) {
                meters.noteAimError(missMm);
            }
            boolean refine = position.isRough() && corrections < MOST_CORRECTIONS;
            if (missMm <= (refine ? REFINED_MM : finder.mark().toleranceMm())) {
                position.noteRefined();
                return Optional.of(frame);
            }
            if (corrections == MOST_CORRECTIONS) {
                throw position.giveUp("the carriage is still off its target after two corrections");
            }
            if (missMm <= LARGEST_PLAIN_CORRECTION_MM) {
                meters.count(Fault.AIM_CORRECTED);
                position.confirm(position.requireEpoch(), seen.orElseThrow(), calibration.reach(), false);
            } else {
                recover(place, seen);
            }
        }
    }

    /** A frame that surprises may only be old, and show the carriage on its way. */
    Frame framePastAnyBacklog() {
        return frameSince.apply(arm.clockMs() + LONGEST_BACKLOG_MS);
    }

    /** Steps inward until a sighting is where the one before it foretold. Returns what that adds to the count. */
    private ArmPoint recover(ArmPoint expected, Optional<ArmPoint> first) {
        ArmStatus status = arm.status();
        if (status.getStopped()) {
            throw new Problem(
                    "The arm is stopped, so the stylus's position cannot be found until its owner resumes it.");
        }
        if (position.trustedEpoch().isPresent()) {
            position.doubt("the carriage is not where the count of steps puts it");
        }
        String epoch = Arm.epochOf(status);
        meters.count(Fault.POSITION_SOUGHT);
        ArmPoint counted = expected;
        Optional<ArmPoint> seen = first;
        for (int surprises = 0; surprises <= MOST_CORRECTIONS; ) {
            if (seen.isEmpty() && !position.allowUnseenStep(STEP_MM)) {
                throw position.giveUp("the camera cannot find the carriage");
            }
            ArmPoint from = seen.orElse(counted);
            ArmPoint to = stepInwardFrom(from);
            List<ArmPoint> path = seen.isPresent() ? calibration.runUp().pathTo(to) : List.of(to);
            arm.anchor(
                    epoch,
                    from,
                    new Reach(List.of(from, to), calibration.reach().marginMm()));
            long arrivedMs = Strokes.runIn(epoch, arm, position, path, Contact.NONE);
            Optional<ArmPoint> next = finder.locate(frameSince.apply(arrivedMs), to);
            counted = counted.plus(to.minus(from));
            if (seen.isPresent()
                    && next.filter(place -> place.distanceTo(to) <= ROUGHLY_MM).isPresent()) {
                position.confirm(epoch, next.orElseThrow(), calibration.reach(), true);
                return next.orElseThrow().minus(counted);
            }
            surprises += seen.isPresent() ? 1 : 0;
            seen = next;
        }
        throw position.giveUp("the carriage does not move as it is told");
    }

    /** Along the diagonal that leads away from both of the nearest rails. */
    private ArmPoint stepInwardFrom(ArmPoint place) {
        PagePoint tip = calibration.arm().toPage(place);
        PagePoint middle = calibration.display().centre();
        double step = STEP_MM * calibration.arm().pixelsPerMm();
        return calibration
                .arm()
                .toArm(new PagePoint(
                        tip.x() + Math.copySign(step, middle.x() - tip.x()),
                        tip.y() + Math.copySign(step, middle.y() - tip.y())));
    }
}
