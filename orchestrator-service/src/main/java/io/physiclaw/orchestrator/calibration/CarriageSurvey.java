package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.VisionClient;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Learns the carriage from pictures of it at many stops, and proves that on pictures from between them. */
public record CarriageSurvey(VisionClient vision, Calibration calibration, PageRect viewport) {
    /** @param background as the owner would name it */
    public record Proof(ArmPoint place, Frame frame, String background) {}

    public sealed interface Result {}

    public record Recognised(CarriageModel model) implements Result {}

    /** @param failedTest a sentence */
    public record Unrecognised(String failedTest) implements Result {}

    /** @param stops the first at the parking spot, and the last far from it */
    public Result learn(List<CarriageLearner.Stop> stops, List<Proof> proofs) {
        var learner = new CarriageLearner(vision, calibration.projection(), viewport);
        CarriageLearner.Stop parked = stops.get(0);
        List<CarriageView> views = learner.views(stops.stream()
                .map(stop -> learner.trace(stop, stop.equals(parked) ? stops.get(stops.size() - 1) : parked))
                .toList());
        long learned = views.stream().filter(view -> view.look().isPresent()).count();
        if (2 * learned < views.size()) {
            return new Unrecognised("At %d of %d stops, the camera saw too few edges that move with the carriage."
                    .formatted(views.size() - learned, views.size()));
        }
        return prove(new CarriageViews(views), proofs);
    }

    private Result prove(CarriageViews views, List<Proof> proofs) {
        var finder = new CarriageFinder(vision, calibration.projection(), modelOf(views, 0));
        List<Proof> inView = proofs.stream()
                .filter(proof -> finder.model().inViewAt(finder.projection(), proof.place))
                .toList();
        if (2 * inView.size() < proofs.size()) {
            return new Unrecognised("The carriage is out of the picture over most of the screen. Raise the camera.");
        }
        double worstMm = 0;
        for (Proof proof : inView) {
            Optional<ArmPoint> seen = finder.locateUnaided(proof.frame);
            if (seen.isEmpty()) {
                return new Unrecognised(
                        "The camera did not find the carriage again over %s.".formatted(proof.background));
            }
            worstMm = Math.max(worstMm, seen.get().distanceTo(proof.place));
            if (worstMm > CarriageModel.WORST_ERROR_MM) {
                return new Unrecognised(String.format(
                        Locale.ROOT,
                        "Over %s, the camera saw the carriage %.1f mm from where the motors had put it, and %.1f mm is"
                                + " the limit. A loose belt or a wobbling carriage does that too.",
                        proof.background,
                        worstMm,
                        CarriageModel.WORST_ERROR_MM));
            }
        }
        return new Recognised(modelOf(views, worstMm));
    }

    private CarriageModel modelOf(CarriageViews views, double errorMm) {
        return new CarriageModel(
                views, calibration.arm(), Shift.none(calibration.display().centre()), errorMm);
    }
}
