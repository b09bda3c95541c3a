package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds more parking spots by following the screen's edges away from the first, for as long as the machine hides
 * nothing and the camera still sees the carriage.
 */
public final class ParkingLanes {
    /** Each place is tried this much nearer than its spot, which is more than a parked carriage may be off unnoticed. */
    public static final int SPARE_MM = 2;

    private static final double TRIED_EVERY_MM = 45;
    private static final double SPOT_EVERY_MM = 7;

    /** Of an edge's length. Few touches are nearer to its ends. */
    private static final double END_SHARE = 0.1;

    public interface Probe {
        void moveTo(ArmPoint place);

        /** Moves there from a place that is clear. */
        boolean isClear(ArmPoint from, ArmPoint place);
    }

    /** One edge of the display, going clockwise, in millimetres along it and out from it. */
    private record Edge(Calibration maps, PagePoint start, PagePoint end) {
        double length() {
            return start.distanceTo(end) / maps.arm().pixelsPerMm();
        }

        ArmPoint at(double along, double out) {
            double x = (end.x() - start.x()) / length();
            double y = (end.y() - start.y()) / length();
            return maps.arm().toArm(new PagePoint(start.x() + along * x + out * y, start.y() + along * y - out * x));
        }

        double along(ArmPoint place) {
            return maps.display().nearestTo(maps.arm().toPage(place)).distanceTo(start)
                    / maps.arm().pixelsPerMm();
        }

        boolean hasBeyondIt(ArmPoint place) {
            PagePoint point = maps.arm().toPage(place);
            return (point.x() - start.x()) * (end.y() - start.y()) > (point.y() - start.y()) * (end.x() - start.x());
        }
    }

    private ParkingLanes() {}

    /** Starts and ends at the first spot. */
    public static List<ArmPoint> find(Calibration maps, Probe probe) {
        List<PagePoint> corners = maps.display().corners();
        List<ArmPoint> spots = new ArrayList<>();
        for (int side = 0; side < corners.size(); side++) {
            var edge = new Edge(maps, corners.get(side), corners.get((side + 1) % corners.size()));
            if (edge.hasBeyondIt(maps.park())) {
                double from = edge.along(maps.park());
                double margin = END_SHARE * edge.length();
                spots.addAll(follow(edge, from, Math.min(0, margin - from), probe));
                spots.addAll(follow(edge, from, Math.max(0, edge.length() - margin - from), probe));
            }
        }
        return spots;
    }

    /** It comes back over the spots themselves, so that a frame in their way spoils the check taps. */
    private static List<ArmPoint> follow(Edge edge, double from, double byMm, Probe probe) {
        if (Math.abs(byMm) < SPOT_EVERY_MM) {
            return List.of();
        }
        int tries = (int) Math.ceil(Math.abs(byMm) / TRIED_EVERY_MM);
        ArmPoint clear = edge.maps.park();
        double clearMm = 0;
        for (int tried = 1; tried <= tries; tried++) {
            double mm = byMm * tried / tries;
            ArmPoint place = edge.at(from + mm, Calibration.BEYOND_SCREEN_MM - SPARE_MM);
            if (!isInView(edge.maps, edge.at(from + mm, Calibration.BEYOND_SCREEN_MM))
                    || !probe.isClear(clear, place)) {
                break;
            }
            clear = place;
            clearMm = mm;
        }
        List<ArmPoint> spots = new ArrayList<>();
        long count = Math.round(Math.abs(clearMm) / SPOT_EVERY_MM);
        for (long spot = count; spot > 0; spot--) {
            spots.add(edge.at(from + clearMm * spot / count, Calibration.BEYOND_SCREEN_MM));
        }
        spots.stream().findFirst().ifPresent(probe::moveTo);
        probe.moveTo(edge.maps.park());
        return spots.stream().filter(spot -> isInView(edge.maps, spot)).toList();
    }

    /** Out of the picture, a push that leaves the carriage over the screen's edge would pass for a change of the screen. */
    private static boolean isInView(Calibration maps, ArmPoint spot) {
        return maps.showsCarriageAt(spot);
    }
}
