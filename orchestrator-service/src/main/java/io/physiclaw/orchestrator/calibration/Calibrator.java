package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Runs the steps of a calibration. It starts with the tip over the page, and ends with checked maps and a parked
 * carriage.
 *
 * @param allowsStepCount the owner accepts a rig whose carriage the camera cannot recognise
 */
public record Calibrator(Rig rig, PhonePage page, CornerMarking marking, boolean allowsStepCount) {
    public interface Progress {
        void step(String description);

        void needCornersMarked();

        /** Called only if there are several, which come commonest first. */
        Navigation chooseNavigation(List<Navigation> possible);
    }

    public record Result(
            Calibration calibration, String epoch, CheckResult check, double worstMissMm, double backlashMm) {}

    private record Outlook(int corner, PagePoint point, int cornersInSight) {}

    public Result run(BrowserTab tab, Progress progress) {
        String epoch = rig.arm().requireBoard().epoch();
        CalibrationChart chart = CalibrationChart.filling(tab.page());

        progress.step("Timing the camera");
        rig.camera().release();
        int lagMs = CameraLag.measure(rig, page, tab, chart);
        var session = new CalibrationSession(rig, page, tab, epoch, lagMs);

        progress.step("Finding the arm's axes");
        var armSurvey = new ArmSurvey(session);
        armSurvey.findAxes();

        progress.step("Tapping outward over the page");
        var hinderedSurvey = new CameraSurvey(session);
        List<Outlook> outlooks = new ArrayList<>();
        armSurvey.coverPage(corner -> outlooks.add(new Outlook(outlooks.size(), corner, hinderedSurvey.look(chart))));
        outlooks.sort(Comparator.comparingInt(Outlook::cornersInSight).reversed());
        ArmMap arm = armSurvey.map();
        CameraMap roughCamera = hinderedSurvey.map();

        progress.step("Measuring backlash");
        ArmSurvey.Backlash backlash = armSurvey.measureBacklash();

        progress.step("Finding the display's outline");
        session.show(PageScene.BLANK);
        requireInView(tab.page(), roughCamera);
        PageRect display =
                findDisplay(session, arm, roughCamera, outlooks.get(0).point(), progress);
        requireInView(display, roughCamera);

        progress.step("Finding a parking spot");
        ArmPoint park = ParkingSearch.find(
                session,
                arm,
                roughCamera,
                display,
                outlooks.stream().map(Outlook::corner).toList());

        progress.step("Holding focus and exposure, and mapping the camera");
        CameraMap camera = mapClearView(session, chart, CameraMesh.over(tab.page(), roughCamera), progress);
        requireInView(display, camera);

        progress.step("Learning the look of the carriage and the phone");
        session.show(PageScene.BLANK);
        Frame parked = session.look();
        var bottom = new NavigationSurvey(tab, display);
        List<Navigation> navigations =
                bottom.given(rig.vision().readNavigationBar(parked, CameraMesh.over(bottom.bar(), camera)));
        var none = new Landmarks(Optional.empty(), Optional.empty(), Shift.none(display.centre()));
        var maps = new Calibration(
                navigations.get(0), display, arm, backlash.runUp(), park, List.of(), camera, lagMs, none);
        Calibration calibration = maps.with(new LandmarkSurvey(session, maps).run(chart, allowsStepCount));

        if (calibration.landmarks().carriage().isPresent()) {
            progress.step("Finding more parking spots");
            calibration = calibration.withOtherSpots(ParkingLanes.find(calibration, new ParkingProbe(session, maps)));
        }

        progress.step("Checking the aim");
        CheckTaps checks = CheckTaps.run(session, calibration, chart.staggered());
        session.moveTo(park);
        rig.arm().limit(epoch, calibration.travel());
        if (navigations.size() > 1) {
            calibration = calibration.with(progress.chooseNavigation(navigations));
        }
        var check = new CheckResult(
                arm.millimetresBetween(display.at(0, 0), display.at(1, 0)),
                arm.millimetresBetween(display.at(0, 0), display.at(0, 1)),
                checks.misses());
        return new Result(calibration, epoch, check, checks.worstMissMm(), backlash.largestMm());
    }

    private PageRect findDisplay(
            CalibrationSession session, ArmMap arm, CameraMap camera, PagePoint clearestCorner, Progress progress) {
        var survey = new DisplaySurvey(session, camera);
        for (PagePoint carriageAt : List.of(clearestCorner, session.tab().page().centre())) {
            session.moveTo(arm.toArm(carriageAt));
            Optional<PageRect> display = survey.byOutline();
            if (display.isPresent()) {
                return display.get();
            }
        }
        return survey.byAsking(marking, progress::needCornersMarked);
    }

    /** Focus changes the magnification, so the final map is fitted only once it is held. */
    private static CameraMap mapClearView(
            CalibrationSession session, CalibrationChart chart, CameraMesh viewport, Progress progress) {
        session.show(chart.draw(session.vision()));
        new ExposureTuner(
                        session.camera()::hold,
                        wait -> session.vision().judge(session.lookAfter(wait), viewport),
                        progress::step)
                .tune();
        var survey = new CameraSurvey(session);
        chart.inEachCornerOf(session.tab().page()).forEach(survey::look);
        return survey.map();
    }

    private static void requireInView(PageRect area, CameraMap camera) {
        if (!camera.sees(area)) {
            throw new Problem("Part of the screen is outside the camera's picture. Raise the camera or centre it.");
        }
    }
}
