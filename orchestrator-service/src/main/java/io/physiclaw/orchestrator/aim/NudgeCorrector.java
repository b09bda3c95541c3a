package io.physiclaw.orchestrator.aim;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.landmark.PhoneFinder;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Frames;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Follows a nudge. The phone's place in the picture shifts alike whether the phone moved or the camera did; the
 * carriage, seen at two places, tells which, and proves the new maps.
 */
record NudgeCorrector(CalibratedRig rig, Frames frames) {
    private static final System.Logger LOG = System.getLogger(NudgeCorrector.class.getName());
    private static final List<ScreenPoint> STOPS = List.of(new ScreenPoint(0.5, 0.25), new ScreenPoint(0.5, 0.75));

    /** Any more could use up the free travel around the phone, or put the screen under the parked carriage. */
    private static final double MOST_DRIFT_MM = 6;

    private static final double MOST_DRIFT_DEGREES = 2.5;

    /** A camera that both slid and tipped leaves the carriage off by this share of the shift at most. */
    private static final double MOST_PARALLAX_SHARE = 0.25;

    private static final int MOST_TRIES = 3;

    enum Finding {
        IN_PLACE,
        FOLLOWED,
        /** The stops would then explain another shift than the one that was measured. */
        MOVED_AGAIN,
        UNSEEN
    }

    private record Stop(ArmPoint counted, Frame frame) {}

    /** @param error how far from the count of steps these maps put the carriage */
    private record Explanation(Calibration maps, ArmPoint error) {}

    /** A phone that cannot be seen is not known to have moved. */
    boolean seesNudge(Frame frame) {
        return seesNudge(rig.locator(), frame);
    }

    private static boolean seesNudge(Locator locator, Frame frame) {
        return locator.phone()
                .flatMap(finder -> finder.locate(frame).filter(shift -> !finder.isNegligible(shift)))
                .isPresent();
    }

    /** After a nudge the carriage is left over the screen. */
    Finding follow(Frame first) {
        Finding finding = tryFollowing(first);
        for (int tries = 1; finding == Finding.MOVED_AGAIN && tries < MOST_TRIES; tries++) {
            Finding again = tryFollowing(frames.current());
            // The carriage has moved since the first frame, even if the phone is back in its place.
            finding = again == Finding.IN_PLACE ? Finding.FOLLOWED : again;
        }
        return finding;
    }

    private Finding tryFollowing(Frame frame) {
        Optional<PhoneFinder> finder = rig.locator().phone();
        if (finder.isEmpty()) {
            return Finding.IN_PLACE;
        }
        Optional<Shift> shift = finder.get().locate(frame);
        if (shift.isEmpty()) {
            return Finding.UNSEEN;
        }
        if (finder.get().isNegligible(shift.get())) {
            return Finding.IN_PLACE;
        }
        return follow(shift.get(), frame);
    }

    private Finding follow(Shift shift, Frame frame) {
        PositionTrust position = rig.position();
        Calibration old = rig.calibration();
        if (old.landmarks().carriage().isEmpty() || !old.camera().after(shift).sees(old.display())) {
            throw tooFar();
        }
        // Either maps are good enough to reach the stops, which are far from the screen's edges.
        var carriage = new Carriage(rig, frames, mapsThatShowCarriage(shift, frame));
        position.noteUnchecked();
        ArmPoint correction = carriage.check(frame).correction();
        // A search has gone by the old maps too.
        position.noteUnchecked();
        List<Stop> stops = STOPS.stream()
                .map(old::aimAt)
                .map(place -> new Stop(
                        place.minus(correction),
                        frames.since(carriage.moveTo(place).endedMs())))
                .toList();
        ArmPoint counted = stops.get(stops.size() - 1).counted;
        // A correction by the old maps may be the nudge's doing, so it is undone until the next check.
        position.confirm(position.requireEpoch(), counted, old.reach(), false);

        Calibration phoneMoved = old.afterPhoneMoved(shift);
        if (stops.stream().anyMatch(stop -> seesNudge(rig.locators().apply(phoneMoved), stop.frame))) {
            return Finding.MOVED_AGAIN;
        }
        Explanation best = Stream.of(phoneMoved, old.afterCameraSlid(shift), old.afterCameraTurned(shift))
                .flatMap(maps -> explain(maps, stops).stream())
                .min(Comparator.comparingDouble(explanation -> explanation.error.length()))
                .filter(explanation -> isWithinDrift(explanation.maps))
                .orElseThrow(NudgeCorrector::tooFar);
        boolean byCamera = !best.maps.equals(phoneMoved);
        double slideMm = shift.slidePx() / old.arm().pixelsPerMm();
        Calibration followed = byCamera && best.error.length() <= MOST_PARALLAX_SHARE * slideMm
                ? best.maps.with(best.maps.landmarks().carriage().orElseThrow().less(best.error))
                : best.maps;
        rig.calibrations().save(followed);
        rig.meters().count(byCamera ? Fault.CAMERA_MOVED : Fault.PHONE_MOVED);
        rig.arm().limit(position.requireEpoch(), followed.reach());
        LOG.log(
                System.Logger.Level.INFO,
                String.format(
                        Locale.ROOT,
                        "The %s moved by %.1f mm and %.1f degrees, and was followed.",
                        byCamera ? "camera" : "phone",
                        slideMm,
                        Math.abs(shift.degrees())));
        return Finding.FOLLOWED;
    }

    /** A camera that has turned shows the carriage turned too, so that the old maps may not find it. */
    private Calibration mapsThatShowCarriage(Shift shift, Frame frame) {
        Calibration old = rig.calibration();
        Calibration slid = old.afterCameraSlid(shift);
        boolean onlySlid = rig.locator().locateUnaided(frame).isEmpty()
                && rig.locators().apply(slid).locateUnaided(frame).isPresent();
        return onlySlid ? slid : old;
    }

    /** Empty unless the maps are off by the same at each stop, as they would be for a carriage that was also pushed. */
    private Optional<Explanation> explain(Calibration maps, List<Stop> stops) {
        Locator locator = rig.locators().apply(maps);
        List<ArmPoint> errors = stops.stream()
                .flatMap(
                        stop -> locator.locate(stop.frame, stop.counted).map(seen -> seen.minus(stop.counted)).stream())
                .toList();
        if (errors.size() < stops.size() || errors.get(0).distanceTo(errors.get(1)) > locator.toleranceMm()) {
            return Optional.empty();
        }
        ArmPoint sum = errors.get(0).plus(errors.get(1));
        return Optional.of(new Explanation(maps, new ArmPoint(sum.xMm() / 2, sum.yMm() / 2)));
    }

    private static boolean isWithinDrift(Calibration maps) {
        Shift drift = maps.landmarks().phoneDrift();
        return drift.slidePx() <= MOST_DRIFT_MM * maps.arm().pixelsPerMm()
                && Math.abs(drift.degrees()) <= MOST_DRIFT_DEGREES;
    }

    private static Problem tooFar() {
        return new Problem(
                "The phone or the camera has moved further than the rig can follow. Move it back, or recalibrate. "
                        + CalibrationStore.REMEDY);
    }
}
