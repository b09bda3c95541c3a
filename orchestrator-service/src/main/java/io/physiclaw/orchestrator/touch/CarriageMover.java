package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.RigFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Moves a carriage that the camera can recognise, and keeps the count of steps true to what it sees. */
final class CarriageMover {
    /** Away from a target the carriage may be half out of the picture, and has not taken up its backlash. */
    static final double ROUGHLY_MM = 1.5;

    private static final int MOST_CORRECTIONS = 2;
    /** Once the count has been replaced by a rough sighting, any good one is better. */
    private static final double REFINED_MM = 0.15;
    /** A larger correction is made only after the thing that was seen has proved to be the carriage, by moving. */
    private static final double LARGEST_PLAIN_CORRECTION_MM = 3;
    /** Were it the error of an old frame, correcting this much would still leave the touch on its target. */
    private static final double LARGEST_HASTY_CORRECTION_MM = 0.9;
    /** How much later than usual a camera's frames may come, from a full buffer or over bad Wi-Fi. */
    private static final long LONGEST_BACKLOG_MS = 1600;
    /** With the free travel around the phone, this is more than a push that went unseen. */
    private static final double SAFELY_INSIDE_MM = 3;

    private static final double VIEWPOINT_STEP_MM = 2;
    private static final ArmPoint NONE = new ArmPoint(0, 0);

    /**
     * @param correction what was added to the count of steps
     * @param frame the latest that was looked at before any step
     */
    record Check(boolean seen, ArmPoint correction, Frame frame) {}

    private final CalibratedRig rig;
    private final FrameReader frames;
    private final PositionTrust position;
    private final Calibration maps;
    private final RigLocator locator;
    private final CarriageSearch search;

    /** Goes by the maps as they are now. */
    CarriageMover(CalibratedRig rig, FrameReader frames) {
        this(rig, frames, rig.calibration());
    }

    CarriageMover(CalibratedRig rig, FrameReader frames, Calibration maps) {
        this.rig = rig;
        this.frames = frames;
        position = rig.position();
        this.maps = maps;
        locator = rig.locators().apply(maps);
        search = new CarriageSearch(rig, maps, frames);
    }

    static boolean isWithin(double millimetres, ArmPoint place, Optional<ArmPoint> seen) {
        return seen.filter(sighting -> sighting.distanceTo(place) <= millimetres)
                .isPresent();
    }

    /** Makes the position safe to move by. A parked carriage that is out of sight is left to be checked further in. */
    Check check(Frame frame) {
        return check(frame, false);
    }

    private Check check(Frame frame, boolean pastAnyBacklog) {
        boolean counted = position.isCounted() && position.place().isPresent();
        ArmPoint expected = position.place().orElse(maps.park());
        Optional<ArmPoint> seen = locator.locateRoughly(frame, expected, expected);
        if (counted && (seen.isPresent() ? isWithin(ROUGHLY_MM, expected, seen) : position.isParked())) {
            return new Check(seen.isPresent(), NONE, frame);
        }
        return counted && !pastAnyBacklog
                ? check(framePastAnyBacklog(), true)
                : new Check(true, search.recover(expected, seen), frame);
    }

    /** @param left where it last stood, and where an old frame would show it */
    boolean isSeenUnparked(Frame frame, ArmPoint left) {
        ArmPoint spot = position.place().orElse(maps.park());
        return locator.locateRoughly(frame, spot, left)
                .filter(seen -> seen.distanceTo(spot) > ROUGHLY_MM)
                .isPresent();
    }

    /** A frame that surprises may only be old, and show the carriage on its way. */
    Frame framePastAnyBacklog() {
        return frames.since(rig.arm().clockMs() + LONGEST_BACKLOG_MS);
    }

    /** Arrives by the run-up. */
    Move moveTo(ArmPoint place) {
        return rig.strokes().move(maps.runUp().pathTo(place));
    }

    /** Ends at the point, or as near it as the camera can see the carriage. Empty if the phone has left its place. */
    Optional<Arrival> approach(ScreenPoint point, ClearView from, Consumer<Move> watcher) {
        PagePoint target = maps.display().at(point.x(), point.y());
        ArmPoint last = inView(target, 0);
        ArmPoint first = from.carriageSeen() ? last : inView(target, SAFELY_INSIDE_MM);
        List<Move> journey = new ArrayList<>();
        Optional<Frame> confirmation = Optional.empty();
        for (ArmPoint place : Stream.of(first, last).distinct().toList()) {
            confirmation = confirmAt(place, journey, watcher);
            if (confirmation.isEmpty()) {
                position.noteUnchecked();
                return Optional.empty();
            }
        }
        return Optional.of(new Arrival(from, List.copyOf(journey), confirmation));
    }

    /** Moves until the camera agrees that the carriage is there, and returns the frame that shows it. */
    private Optional<Frame> confirmAt(ArmPoint place, List<Move> journey, Consumer<Move> watcher) {
        for (int corrections = 0; ; corrections++) {
            Move move = moveTo(place);
            journey.add(move);
            watcher.accept(move);
            Frame frame = frames.since(move.endedMs());
            Optional<ArmPoint> seen = locator.locate(frame, place);
            if (!isWithin(LARGEST_HASTY_CORRECTION_MM, place, seen)) {
                frame = framePastAnyBacklog();
                seen = locator.locate(frame, place);
            }
            if (!showsPhoneInPlace(frame)) {
                return Optional.empty();
            }
            double missMm = seen.map(place::distanceTo).orElse(Double.POSITIVE_INFINITY);
            if (corrections == 0 && seen.isPresent()) {
                rig.meters().noteAimError(missMm);
            }
            boolean refine = position.isRough() && corrections < MOST_CORRECTIONS;
            if (missMm <= (refine ? REFINED_MM : locator.toleranceMm())) {
                position.noteRefined();
                return Optional.of(frame);
            }
            if (corrections == MOST_CORRECTIONS) {
                throw position.giveUp("the carriage is still off its target after two corrections");
            }
            if (missMm <= LARGEST_PLAIN_CORRECTION_MM) {
                rig.meters().count(RigFault.AIM_CORRECTED);
                position.confirm(position.requireEpoch(), seen.orElseThrow(), maps.travel(), false);
            } else {
                search.recover(place, seen);
            }
        }
    }

    private boolean showsPhoneInPlace(Frame frame) {
        return locator.phone().map(phone -> phone.isInPlace(frame)).orElse(true);
    }

    /** The place nearest to a target that is so far inside the screen, and has the carriage in the camera's view. */
    private ArmPoint inView(PagePoint target, double insetMm) {
        PageRect inner = maps.display().grownBy(-insetMm * maps.arm().pixelsPerMm());
        ArmPoint place = maps.arm().toArm(inner.nearestTo(target));
        return inner.width() <= 0 || locator.inViewAt(place) ? place : inView(target, insetMm + VIEWPOINT_STEP_MM);
    }
}
