package io.physiclaw.orchestrator.touch;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.Machines;
import io.physiclaw.orchestrator.calibration.ParkingLanes;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.ArmDynamics;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParkingSpotsTest extends RigTestBase {
    private static final ArmDynamics ARM = new ArmDynamics(83, 200);
    private static final List<ScreenPoint> GRID = IntStream.range(0, 121)
            .mapToObj(i -> new ScreenPoint(i % 11 / 10.0, Math.floorDiv(i, 11) / 10.0))
            .toList();

    @Test
    void aBoomLeavesByItsOwnSideAndLevelWithTheTouch() {
        Calibration maps = surveyed(ParkingSpotsTest::boomFromLeft);

        PagePoint spot = maps.arm().toPage(new ParkingSpots(maps).bestFrom(maps.aimAt(new ScreenPoint(0.9, 0.8)), ARM));

        assertThat(spot.x()).isNegative();
        assertThat(spot.y()).isGreaterThan(maps.display().centre().y());
    }

    @Test
    void fromAnywhereTheSpotHidesNothingAndLiesWithinTheFreeTravel() {
        for (BiPredicate<PagePoint, PagePoint> machine : List.<BiPredicate<PagePoint, PagePoint>>of(
                ParkingSpotsTest::boomFromLeft, ParkingSpotsTest::beamAbove)) {
            Calibration maps = surveyed(machine);
            var spots = new ParkingSpots(maps);

            for (ScreenPoint touch : GRID) {
                PagePoint tip = maps.arm().toPage(spots.bestFrom(maps.aimAt(touch), ARM));

                assertThat(GRID)
                        .noneMatch(point -> machine.test(tip, maps.display().at(point.x(), point.y())));
                assertThat(freeTravel(maps).contains(tip)).isTrue();
            }
        }
    }

    @Test
    void spotsThatThePhoneWasNudgedTowardsAreGivenUp() {
        Calibration maps = surveyed(ParkingSpotsTest::boomFromLeft);
        ArmPoint touch = maps.aimAt(new ScreenPoint(0.9, 0.8));
        var spots = new ParkingSpots(maps);
        var afterSmall =
                new ParkingSpots(maps.afterPhoneMoved(new Shift(maps.display().centre(), 0, -6, 0)));
        var afterLarge =
                new ParkingSpots(maps.afterPhoneMoved(new Shift(maps.display().centre(), 0, -30, 0)));

        assertThat(afterSmall.bestFrom(touch, ARM)).isEqualTo(spots.bestFrom(touch, ARM));
        assertThat(maps.arm().toPage(afterLarge.bestFrom(touch, ARM)).y())
                .isLessThan(maps.display().top());
    }

    @Test
    void noSpotLiesWhereTheCameraCannotSeeTheCarriage() {
        Calibration maps = surveyed(ParkingSpotsTest::beamAbove);
        Calibration tightlyFramed =
                rig.maps.afterCameraTurned(new Shift(maps.display().centre(), 0, 0, -120));

        assertThat(maps.otherSpots()).isNotEmpty();
        assertThat(surveyed(tightlyFramed, ParkingSpotsTest::beamAbove).otherSpots())
                .isEmpty();
    }

    @Test
    void aLaneEndsBeforeThePlaceWhereAWireHangsIn() {
        Calibration maps = surveyed((tip, point) -> boomFromLeft(tip, point) || (tip.y() > 300 && point.y() < 0));

        assertThat(maps.otherSpots())
                .map(spot -> maps.arm().toPage(spot).y())
                .anyMatch(y -> y > 100)
                .allMatch(y -> y <= 300);
    }

    @Test
    void aCalibrationOfTheFirstReleaseHasOnlyItsOneSpot() {
        var spots = new ParkingSpots(rig.maps);
        ArmPoint middle = rig.maps.aimAt(new ScreenPoint(0.5, 0.5));

        assertThat(spots.bestFrom(middle, ARM)).isEqualTo(rig.maps.park());
        assertThat(spots.clearRunMm(middle, rig.maps.park())).isZero();
    }

    @Test
    void aCleanStopRemembersTheSpot() {
        rig.rig.calibrations().save(surveyed(ParkingSpotsTest::boomFromLeft));
        rig.call("tap", "{\"bbox\": [0.5, 0.7]}");
        rig.call("tap", "{\"bbox\": [0.5, 0.7]}");
        ArmPoint spot = rig.arm.carriage();
        assertThat(spot).isNotEqualTo(rig.maps.park());

        rig.rig.position().noteCleanStop();
        var restarted = new PositionTrust(rig.rig.hardware(), rig.rig.calibrations(), state);
        restarted.refresh();

        assertThat(restarted.place()).contains(spot);
        assertThat(restarted.isParked()).isTrue();
    }

    private Calibration surveyed(BiPredicate<PagePoint, PagePoint> hides) {
        return surveyed(rig.maps, hides);
    }

    private static Calibration surveyed(Calibration bare, BiPredicate<PagePoint, PagePoint> hides) {
        Calibration maps = Machines.surveyed(bare, hides);
        return maps.withOtherSpots(ParkingLanes.find(maps, new ParkingLanes.Probe() {
            @Override
            public void moveTo(ArmPoint place) {}

            @Override
            public boolean isClear(ArmPoint from, ArmPoint place) {
                PagePoint tip = maps.arm().toPage(place);
                return GRID.stream()
                        .noneMatch(point -> hides.test(tip, maps.display().at(point.x(), point.y())));
            }
        }));
    }

    private static PageRect freeTravel(Calibration maps) {
        return maps.display().grownBy(8.01 * maps.arm().pixelsPerMm());
    }

    private static boolean boomFromLeft(PagePoint tip, PagePoint point) {
        return point.x() < tip.x() + 15 && Math.abs(point.y() - tip.y()) < 50;
    }

    private static boolean beamAbove(PagePoint tip, PagePoint point) {
        return Math.abs(point.y() - (tip.y() - 160)) < 70
                || PageRect.around(new PagePoint(tip.x(), tip.y() - 50), 45, 60).contains(point);
    }
}
