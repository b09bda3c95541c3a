package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.ParkingLanes;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.ArmDynamics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places beside the screen where calibration saw the machine hide none of it. */
final class ParkingSpots {
    private static final double CLEAR_FROM_MM = Calibration.BEYOND_SCREEN_MM - ParkingLanes.SPARE_MM;

    /** From further back, the frames have arrived before the move has ended. */
    private static final int MOST_CLEAR_RUN_MM = 10;

    private static final double ROUNDING_MM = 0.01;
    private static final List<ScreenPoint> LIKELY_TARGETS = Stream.of(0.1, 0.3, 0.5, 0.7, 0.9)
            .flatMap(y -> Stream.of(new ScreenPoint(0.25, y), new ScreenPoint(0.75, y)))
            .toList();

    private final Calibration maps;
    private final List<ArmPoint> spots = new ArrayList<>();

    ParkingSpots(Calibration maps) {
        this.maps = maps;
        spots.add(maps.park());
        // The phone may have been nudged towards some.
        maps.otherSpots().stream().filter(this::isFarEnough).forEach(spots::add);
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
    ArmPoint bestFrom(ArmPoint place, ArmDynamics arm) {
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
                : IntStream.rangeClosed(1, MOST_CLEAR_RUN_MM)
                        .takeWhile(run -> isFarEnough(spot.towards(from, run)))
                        .max()
                        .orElse(0);
    }

    private boolean isFarEnough(ArmPoint place) {
        return maps.mmOffScreen(place) >= CLEAR_FROM_MM;
    }

    private static long millis(ArmPoint from, ArmPoint to, ArmDynamics arm) {
        return arm.timeToMove(from.distanceTo(to)).toMillis();
    }
}
