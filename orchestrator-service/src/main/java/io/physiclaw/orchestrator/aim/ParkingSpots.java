package io.physiclaw.orchestrator.aim;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.Dynamics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The places around the screen where the machine hides none of it: the one that calibration proved, and those that the
 * machine's learned shape foretells. A boom has them along a side or two, and a gantry along one end.
 */
final class ParkingSpots {
    private static final double SPACING_MM = 7;
    private static final double EDGE_SPACING_MM = 1.5;

    /** More than a parked carriage may be off its spot unnoticed. */
    private static final int SPARE_MM = 2;

    /** From further back, the frames have arrived before the move has ended. */
    private static final int MOST_CLEAR_RUN_MM = 10;

    private static final double ROUNDING_MM = 0.01;
    private static final List<ScreenPoint> LIKELY_TARGETS = Stream.of(0.1, 0.3, 0.5, 0.7, 0.9)
            .flatMap(y -> Stream.of(new ScreenPoint(0.25, y), new ScreenPoint(0.75, y)))
            .toList();

    private final Calibration maps;
    private final List<PagePoint> screenEdge;
    private final List<ArmPoint> spots = new ArrayList<>();

    ParkingSpots(Calibration maps) {
        this.maps = maps;
        screenEdge = outlineOf(maps.display(), EDGE_SPACING_MM);
        spots.add(maps.park());
        if (maps.landmarks()
                .carriage()
                .filter(mark -> mark.views().showHeights())
                .isPresent()) {
            outlineOf(maps.display(), SPACING_MM)
                    .forEach(edge -> spotBeyond(edge).ifPresent(spots::add));
        }
    }

    Calibration maps() {
        return maps;
    }

    /** Allows for the arm's rounding. */
    Optional<ArmPoint> at(ArmPoint place) {
        return spots.stream()
                .filter(spot -> spot.distanceTo(place) < ROUNDING_MM)
                .findFirst();
    }

    /** The quickest way out, and back in for the next touch. */
    ArmPoint bestFrom(ArmPoint place, Dynamics arm) {
        return Collections.min(
                spots,
                Comparator.comparingDouble(spot -> millis(place, spot, arm)
                        + LIKELY_TARGETS.stream()
                                .mapToLong(target -> millis(spot, maps.aimAt(target), arm))
                                .average()
                                .orElseThrow()));
    }

    /** For how much of its way to a spot the machine is already clear of the screen. */
    double clearRunMm(ArmPoint from, ArmPoint spot) {
        return spots.size() == 1
                ? 0
                : IntStream.iterate(SPARE_MM, run -> run <= MOST_CLEAR_RUN_MM, run -> run + SPARE_MM)
                        .takeWhile(run -> isClearAt(spot.towards(from, run)))
                        .max()
                        .orElse(0);
    }

    private Optional<ArmPoint> spotBeyond(PagePoint edge) {
        return IntStream.iterate(2 * SPARE_MM, out -> out <= Calibration.BEYOND_SCREEN_MM, out -> out + SPARE_MM)
                .filter(out -> isClearAt(beyond(edge, out - SPARE_MM)) && isClearAt(beyond(edge, out)))
                .mapToObj(out -> beyond(edge, out))
                .findFirst();
    }

    /** Straight out from an edge, and along the diagonal from a corner. */
    private ArmPoint beyond(PagePoint edge, double millimetres) {
        ArmMap arm = maps.armAsCalibrated();
        PagePoint inside = maps.display().grownBy(-1).nearestTo(edge);
        double px = millimetres * arm.pixelsPerMm();
        return arm.toArm(new PagePoint(
                edge.x() + px * Math.round(edge.x() - inside.x()), edge.y() + px * Math.round(edge.y() - inside.y())));
    }

    /** The machine reaches in from outside, so it hides some of the screen's edge if it hides anything. */
    private boolean isClearAt(ArmPoint place) {
        PagePoint tip = maps.arm().toPage(place);
        return screenEdge.stream()
                .sorted(Comparator.comparingDouble(tip::distanceTo))
                .noneMatch(maps.coverAt(place).hidden());
    }

    private List<PagePoint> outlineOf(PageRect area, double spacingMm) {
        List<PagePoint> corners = area.corners();
        List<PagePoint> points = new ArrayList<>();
        for (int side = 0; side < corners.size(); side++) {
            PagePoint from = corners.get(side);
            PagePoint to = corners.get((side + 1) % corners.size());
            int steps = (int) Math.ceil(from.distanceTo(to) / maps.arm().pixelsPerMm() / spacingMm);
            for (int step = 0; step < steps; step++) {
                points.add(new PagePoint(
                        from.x() + (to.x() - from.x()) * step / steps, from.y() + (to.y() - from.y()) * step / steps));
            }
        }
        return points;
    }

    private static long millis(ArmPoint from, ArmPoint to, Dynamics arm) {
        return arm.timeToMove(from.distanceTo(to)).toMillis();
    }
}
