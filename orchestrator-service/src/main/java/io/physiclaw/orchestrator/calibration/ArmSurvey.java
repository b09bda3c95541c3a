package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmMap.Landing;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.RunUp;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.math3.linear.SingularMatrixException;

/**
 * Learns the arm's map by tapping outward from where the user put the tip. Each tap is aimed by the ones before it and
 * must land where they predict, so the tip never leaves the page.
 */
final class ArmSurvey {
    /** How far the outermost taps keep from the browser's bars and the screen's edge. */
    static final double EDGE_CLEARANCE_PX = 24;

    private static final double PROBE_MM = 8;
    private static final double INNER_RING_SHARE = 0.4;

    /** Below the AssistiveTouch button, which may be on from an earlier set-up and would take the tap. */
    private static final double SIDE_TAPS_DOWN = 0.75;

    /** Three close taps aim the inner ring only roughly, and it is far from every edge. */
    private static final double WORST_INNER_SURPRISE_MM = 6;

    private static final double WORST_OUTER_SURPRISE_MM = 3;
    private static final double WORST_BACKLASH_MM = 1;
    private static final double RUN_UP_SPARE_MM = 0.15;

    record Backlash(double xMm, double yMm) {
        double largestMm() {
            return Math.max(Math.abs(xMm), Math.abs(yMm));
        }

        /** A CoreXY motor's slack is the sum of what shows on the two axes. */
        RunUp runUp() {
            return new RunUp(Math.min(
                    Math.abs(xMm) + Math.abs(yMm) + RUN_UP_SPARE_MM, CalibrationSession.GENEROUS_RUN_UP.slackMm()));
        }
    }

    private final CalibrationSession session;
    private final PageRect tappable;
    private final List<Landing> landings = new ArrayList<>();

    ArmSurvey(CalibrationSession session) {
        this.session = session;
        tappable = session.tab().page().grownBy(-EDGE_CLEARANCE_PX);
    }

    ArmMap map() {
        return ArmMap.fit(landings);
    }

    void findAxes() {
        landings.add(new Landing(CalibrationSession.START, session.tapAtStart(CalibrationSession.GENEROUS_RUN_UP)));
        tap(CalibrationSession.START.plus(PROBE_MM, 0));
        tap(CalibrationSession.START.plus(0, PROBE_MM));
        if (!axesPlausible()) {
            throw new Problem("Small moves along X and Y did not show as such on the phone. Check that both motors"
                    + " turn, and the board's steps per millimetre, with `physiclaw testdrive`.");
        }
    }

    /** @param atCorner called with the carriage at each corner of the page, clockwise from the top left */
    void coverPage(Consumer<PagePoint> atCorner) {
        double shrink = (INNER_RING_SHARE - 1) / 2;
        tappable.grownBy(shrink * tappable.width(), shrink * tappable.height())
                .corners()
                .forEach(corner -> tapAt(corner, WORST_INNER_SURPRISE_MM));
        List<PagePoint> corners = tappable.corners();
        List<PagePoint> sides = List.of(
                tappable.at(0, SIDE_TAPS_DOWN),
                tappable.at(0.5, 0),
                tappable.at(1, SIDE_TAPS_DOWN),
                tappable.at(0.5, 1));
        for (int side = 0; side < sides.size(); side++) {
            tapAt(sides.get(side), WORST_OUTER_SURPRISE_MM);
            tapAt(corners.get(side), WORST_OUTER_SURPRISE_MM);
            atCorner.accept(corners.get(side));
        }
    }

    /** How far taps fall short when they arrive from the opposite side. */
    Backlash measureBacklash() {
        ArmMap map = map();
        List<PagePoint> targets = List.of(tappable.at(0.4, 0.6), tappable.at(0.6, 0.55));
        double xMm = 0;
        double yMm = 0;
        for (PagePoint target : targets) {
            ArmPoint aim = map.toArm(target);
            ArmPoint landed = map.toArm(session.tap(aim, CalibrationSession.GENEROUS_RUN_UP.reversed()));
            xMm += (landed.xMm() - aim.xMm()) / targets.size();
            yMm += (landed.yMm() - aim.yMm()) / targets.size();
        }
        var backlash = new Backlash(xMm, yMm);
        if (backlash.largestMm() > WORST_BACKLASH_MM) {
            throw new Problem(String.format(
                    Locale.ROOT,
                    "The arm has %.1f mm of backlash, and %.0f mm is the limit. Tighten its belts and pulleys.",
                    backlash.largestMm(),
                    WORST_BACKLASH_MM));
        }
        return backlash;
    }

    private boolean axesPlausible() {
        try {
            return map().plausible();
        } catch (SingularMatrixException tapsInLine) {
            return false;
        }
    }

    private void tapAt(PagePoint target, double worstSurpriseMm) {
        ArmMap soFar = map();
        double surpriseMm = soFar.millimetresBetween(target, tap(soFar.toArm(target)));
        if (surpriseMm > worstSurpriseMm) {
            throw new Problem(String.format(
                    Locale.ROOT,
                    "A tap landed %.1f mm from where the earlier ones predicted. The arm may have met its frame or lost"
                            + " steps, or the phone slid. Fix the phone in the middle of the arm's travel.",
                    surpriseMm));
        }
    }

    private PagePoint tap(ArmPoint target) {
        PagePoint felt = session.tap(target, CalibrationSession.GENEROUS_RUN_UP);
        landings.add(new Landing(target, felt));
        return felt;
    }
}
