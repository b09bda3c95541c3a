package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.calibration.CarriageLearner.Stop;
import io.physiclaw.orchestrator.calibration.CarriageSurvey.Proof;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes the pictures from which the carriage and the phone are learned, and others on which both are proved. */
final class LandmarkSurvey {
    private static final String UNRECOGNISED = """
            The camera cannot recognise the carriage, so it could not confirm a touch. %s Light the rig, or print \
            the marker, which is at /assets/marker.svg in the console, and fix it to the carriage near the tip. Then \
            calibrate again. To do without the camera's checks instead, set arm.allow_step_count = true.""";

    private record Background(String name, PageScene scene) {}

    private final CalibrationSession session;
    private final Calibration calibration;
    private final PageScene black;

    LandmarkSurvey(CalibrationSession session, Calibration calibration) {
        this.session = session;
        this.calibration = calibration;
        PageRect page = session.tab().page();
        black = PageScene.ofBlocks(List.of(new PageScene.Block(0, 0, page.width(), page.height())));
    }

    /** Starts and ends at the parking spot. */
    Landmarks run(CalibrationChart chart, boolean allowsStepCount) {
        SurveyRoute route = SurveyRoute.over(calibration);
        List<Stop> stops = pictureStops(route.stops());
        List<Proof> proofs = pictureProofs(route.proofs(), chart);
        session.moveTo(calibration.park());

        CarriageSurvey.Result carriage =
                new CarriageSurvey(session.vision(), calibration, session.tab().page()).learn(stops, proofs);
        if (carriage instanceof CarriageSurvey.Unrecognised failure && !allowsStepCount) {
            throw new Problem(UNRECOGNISED.formatted(failure.failedTest()));
        }
        Optional<CarriageModel> model = carriage instanceof CarriageSurvey.Recognised recognised
                ? Optional.of(recognised.model())
                : Optional.empty();
        return new Landmarks(
                model, learnPhone(stops, proofs), calibration.landmarks().phoneDrift());
    }

    /** Each stop begins with the page that the last one ended with, which saves a change of scene. */
    private List<Stop> pictureStops(List<PagePoint> tips) {
        List<Stop> stops = new ArrayList<>();
        session.show(PageScene.BLANK);
        session.arriveAt(calibration.park(), calibration.runUp());
        stops.add(picture(calibration.arm().toPage(calibration.park()), true));
        for (PagePoint tip : tips) {
            session.arriveAt(calibration.arm().toArm(tip), calibration.runUp());
            stops.add(picture(tip, stops.size() % 2 == 0));
        }
        return stops;
    }

    private Stop picture(PagePoint tip, boolean isWhite) {
        Frame first = session.look();
        session.show(isWhite ? black : PageScene.BLANK);
        Frame second = session.look();
        return isWhite ? new Stop(tip, first, second) : new Stop(tip, second, first);
    }

    private List<Proof> pictureProofs(List<PagePoint> tips, CalibrationChart chart) {
        List<Background> backgrounds = List.of(
                new Background("a white page", PageScene.BLANK),
                new Background("a patterned page", chart.draw(session.vision())),
                new Background("a black page", black));
        List<Proof> proofs = new ArrayList<>();
        for (PagePoint tip : tips) {
            Background background = backgrounds.get(proofs.size() % backgrounds.size());
            ArmPoint place = calibration.arm().toArm(tip);
            session.show(background.scene);
            session.arriveAt(place, calibration.runUp());
            proofs.add(new Proof(place, session.look(), background.name));
        }
        return proofs;
    }

    private Optional<StoredTemplate> learnPhone(List<Stop> stops, List<Proof> proofs) {
        GlassProjection projection = calibration.projection();
        Stop midway = stops.get(stops.size() / 2);
        return PhoneFinder.learn(session.vision(), projection, stops.get(0).onWhite(), midway.onWhite())
                .filter(look -> proofs.stream()
                        .map(Proof::frame)
                        .allMatch(new PhoneFinder(session.vision(), projection, look)::isInPlace));
    }
}
