package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.PhoneFinder;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.RigFault;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Corrects the calibration after the phone or the camera was nudged. Both shift the phone in the picture alike, so the
 * carriage is seen at two places to tell which one moved, and to verify the new maps.
 */
record NudgeCorrector(CalibratedRig rig, FrameReader frames) {
    private static final System.Logger LOG = System.getLogger(NudgeCorrector.class.getName());
    private static final List<ScreenPoint> STOPS = List.of(new ScreenPoint(0.5, 0.25), new ScreenPoint(0.5, 0.75));

    /** Any more could use up the free travel around the phone, or put the screen under the parked carriage. */
    private static final double MOST_DRIFT_MM = 6;

    private static final double MOST_DRIFT_DEGREES = 2.5;

    /** A camera that both slid and tipped leaves the carriage off by this share of the shift at most. */
    private static final double MOST_PARALLAX_SHARE = 0.25;

    enum Finding {
        IN_PLACE,
        FOLLOWED,
        UNSEEN
    }

    private record Stop(ArmPoint counted, Frame frame) {}

    /** @param error how far from the count of steps these maps put the carriage */
    private record Explanation(Calibration maps, ArmPoint error) {}

    /** A phone that cannot be seen is not known to have moved. */
    boolean seesNudge(Frame frame) {
        return rig.locator()
                .phone()
                .flatMap(finder -> finder.locate(frame).filter(shift -> !finder.isNegligible(shift)))
                .isPresent();
    }

    /** After a nudge the carriage is left over the screen. */
    Finding follow(Frame frame) {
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
        follow(shift.get(), frame);
        return Finding.FOLLOWED;
    }

    private void follow(Shift shift, Frame frame) {
        PositionTrust position = rig.position();
        Calibration old = rig.calibration();
        if (old.landmarks().carriage().isEmpty() || !old.camera().after(shift).sees(old.display())) {
            throw tooFar();
        }
        // Either maps are good enough to reach the stops, which are far from the screen's edges.
        var carriage = new CarriageMover(rig, frames, mapsThatShowCarriage(shift, frame));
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
        position.confirm(position.requireEpoch(), counted, old.travel(), false);

        Calibration phoneMoved = old.afterPhoneMoved(shift);
        double slideMm = shift.slidePx() / old.arm().pixelsPerMm();
        double absorbedMm = MOST_PARALLAX_SHARE * slideMm;
        Explanation best = Stream.concat(
                        explain(phoneMoved, stops).stream(), explainByCamera(shift, stops, absorbedMm).stream())
                .min(Comparator.comparingDouble(explanation -> explanation.error.length()))
                .filter(explanation -> isWithinDrift(explanation.maps))
                .orElseThrow(NudgeCorrector::tooFar);
        boolean byCamera = !best.maps.equals(phoneMoved);
        Calibration followed = byCamera && best.error.length() <= absorbedMm
                ? best.maps.with(best.maps.landmarks().carriage().orElseThrow().less(best.error))
                : best.maps;
        rig.calibrations().save(followed);
        rig.meters().count(byCamera ? RigFault.CAMERA_MOVED : RigFault.PHONE_MOVED);
        rig.arm().limit(position.requireEpoch(), followed.travel());
        LOG.log(
                System.Logger.Level.INFO,
                String.format(
                        Locale.ROOT,
                        "The %s moved by %.1f mm and %.1f degrees, and was followed.",
                        byCamera ? "camera" : "phone",
                        slideMm,
                        Math.abs(shift.degrees())));
    }

    /** A camera that has turned shows the carriage turned too, so that the old maps may not find it. */
    private Calibration mapsThatShowCarriage(Shift shift, Frame frame) {
        Calibration old = rig.calibration();
        Calibration slid = old.afterCameraSlid(shift);
        boolean onlySlid = rig.locator().locateUnaided(frame).isEmpty()
                && rig.locators().apply(slid).locateUnaided(frame).isPresent();
        return onlySlid ? slid : old;
    }

    /**
     * A camera that slid and one that tipped differ in where they put the carriage, so the count of steps tells them
     * apart. If it agrees with neither it is wrong itself, and only the carriage's perspective can tell.
     */
    private Optional<Explanation> explainByCamera(Shift shift, List<Stop> stops, double agreesWithinMm) {
        Calibration old = rig.calibration();
        List<Explanation> possible = Stream.of(old.afterCameraSlid(shift), old.afterCameraTurned(shift))
                .flatMap(maps -> explain(maps, stops).stream())
                .toList();
        return possible.stream()
                .min(Comparator.comparingDouble(explanation -> explanation.error.length()))
                .filter(explanation -> explanation.error.length() <= agreesWithinMm)
                .or(() -> possible.stream().max(Comparator.comparingDouble(explanation -> fit(explanation, stops))));
    }

    private double fit(Explanation explanation, List<Stop> stops) {
        RigLocator locator = rig.locators().apply(explanation.maps);
        return stops.stream()
                .mapToDouble(stop -> locator.fitAt(stop.frame, stop.counted.plus(explanation.error)))
                .sum();
    }

    /** Empty unless the maps are off by the same at each stop, as they would be for a carriage that was also pushed. */
    private Optional<Explanation> explain(Calibration maps, List<Stop> stops) {
        RigLocator locator = rig.locators().apply(maps);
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
