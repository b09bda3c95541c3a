package io.physiclaw.arm.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.arm.Pins;
import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Lift;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Fault;
import io.physiclaw.simulator.firmware.Flaws;
import io.physiclaw.simulator.mechanics.CarriageState;
import io.physiclaw.simulator.mechanics.Drive;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.LiftMotor;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.mechanics.Touch;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Servo and Z lifts, judged by what the glass feels. */
class LiftTest {
    private static final Point TARGET = new Point(5, 5);
    private static final Contact SWIPE = new Contact.Slide(new Point(5, 80), 100, 0, 0);
    private static final double AT_ONCE = Double.POSITIVE_INFINITY;

    enum Build {
        SLOW_SERVO_ON_GRBL_0_9(Dialect.GRBL_0_9, new LiftMotor(7, 7, -9, 0, 46, false), Lift.Kind.SERVO, 1, 860),
        FAST_SERVO_LIMP_AT_M5(Dialect.GRBL, new LiftMotor(5, 5, -9, 0, 67, true), Lift.Kind.SERVO, 1, 650),
        SERVO_DOWN_AT_M5(Dialect.GRBL, new LiftMotor(6, -3, 9, 0, 55, false), Lift.Kind.SERVO, 1000, 240),
        SERVO_DOWN_AT_M5_ON_FLUIDNC(Dialect.FLUIDNC, new LiftMotor(6, -3, 9, 0, 55, false), Lift.Kind.SERVO, 1000, 240),
        STEPPER(Dialect.GRBL, new LiftMotor(4, 4, 0, 1, AT_ONCE, false), Lift.Kind.Z_STEPPER, 0, -5),
        STEPPER_REVERSED(Dialect.FLUIDNC, new LiftMotor(4, 4, 0, -1, AT_ONCE, false), Lift.Kind.Z_STEPPER, 0, 4.75),
        Z_SERVO(Dialect.GRBL_PEN_SERVO, new LiftMotor(-3, -3, 9, 0, 55, false), Lift.Kind.Z_SERVO, 5, -0.75);

        private final Dialect dialect;

        @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
        private final LiftMotor motor;

        private final Lift.Kind kind;
        private final double up;
        private final double down;

        Build(Dialect dialect, LiftMotor motor, Lift.Kind kind, double up, double down) {
            this.dialect = dialect;
            this.motor = motor;
            this.kind = kind;
            this.up = up;
            this.down = down;
        }
    }

    private static final class Bench {
        final Glass glass = new Glass(
                new Placement(new TablePoint(55, 100), 0, 100, 190), new Dice(1, "glass"), (phase, place, at) -> {});
        final Plotter plotter;
        final VirtualRig rig;
        private int touchesSeen;

        Bench(Build build) {
            var noPlay = new Drive.Motors(0, 0);
            plotter = new Plotter(
                    new Drive(false, noPlay, false, false, false, 0, 1, 1),
                    new CarriageState(new TablePoint(20, 20), noPlay),
                    glass,
                    Optional.of(build.motor));
            rig = new VirtualRig(build.dialect, Flaws.ALL, new Pins(Optional.of(plotter)));
            rig.firmware.tuneZ();
            rig.arm.expect(new Lift(build.kind, build.up, build.down, false));
            rig.connect().anchor();
            newTouches();
        }

        List<Touch> newTouches() {
            plotter.advanceTo(rig.firmware.now());
            List<Touch> all = glass.touches();
            List<Touch> fresh = all.subList(touchesSeen, all.size());
            touchesSeen = all.size();
            return fresh;
        }

        void assertTipIsUp() {
            plotter.advanceTo(rig.firmware.now());
            assertThat(plotter.takeTipHeights().orElseThrow().nowMm()).isGreaterThan(3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachContactIsOneWriteAndFeelsAsMeant(Build build) {
        var bench = new Bench(build);
        bench.rig.writes.clear();

        bench.rig.run(new Contact.Tap(), TARGET);
        assertThat(bench.newTouches()).singleElement().matches(tap -> tap.ms() >= 60 && tap.ms() <= 300);

        bench.rig.run(new Contact.DoubleTap());
        List<Touch> taps = bench.newTouches();
        assertThat(taps).hasSize(2).allMatch(tap -> tap.ms() >= 60 && tap.ms() <= 250);
        assertThat(taps.get(1).atMs() - taps.get(0).atMs() - taps.get(0).ms()).isBetween(50L, 290L);

        bench.rig.run(new Contact.Press(1000));
        assertThat(bench.newTouches()).singleElement().matches(press -> press.ms() >= 1000 && press.ms() <= 1300);

        bench.rig.run(SWIPE);
        bench.rig.run(null, TARGET);
        Touch swipe = bench.newTouches().get(0);
        assertThat((swipe.end().y() - swipe.start().y()) * 190).isBetween(74.5, 75.1);
        assertThat(bench.glass.mishaps()).isEmpty();
        assertThat(bench.rig.writes)
                .filteredOn(write -> write.contains("M3") || write.contains("Z"))
                .hasSize(4)
                .allMatch(write -> write.length() < 128);
        assertThat(bench.rig.arm.caution().isEmpty()).isEqualTo(!build.name().contains("DOWN_AT_M5"));
    }

    @ParameterizedTest
    @EnumSource
    void aStopAtAnyMomentEndsWithTheTipUpAndTouchesNothingNew(Build build) {
        for (long ms = 1; ms < 2200; ms += 47) {
            var bench = new Bench(build);
            long atMs = bench.rig.nowMs() + ms;
            bench.rig.at(atMs, bench.rig.arm::latch);
            try {
                bench.rig.run(SWIPE, new Point(20, 5));
            } catch (BoardFault | StrokeRefusal stopped) {
                assertThat(stopped).hasMessageContaining("stopped");
            }
            bench.rig.arm.stop();

            bench.assertTipIsUp();
            assertThat(bench.newTouches()).as("at %d ms", ms).hasSizeLessThan(ms < 300 ? 1 : 2);
            assertThat(bench.rig.nowMs() - atMs).isLessThan(2000);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theBoardRaisesTheTipAfterTheProcessIsKilled(Build build) {
        var bench = new Bench(build);
        bench.rig.when(() -> bench.rig.pins.position().y() > 20, bench.rig::killDriver);
        assertThatThrownBy(() -> bench.rig.run(SWIPE, TARGET)).isInstanceOf(BoardFault.class);
        bench.assertTipIsUp();
    }

    @ParameterizedTest
    @EnumSource
    void connectingRaisesATipThatWasLeftDown(Build build) {
        var bench = new Bench(build);
        String lower = (build.kind == Lift.Kind.SERVO ? "M3 S" : "G53 G0 Z") + build.down;
        bench.rig.leaveBehind(lower + "\nG91 G1 Y80 F3000\n", 1000);
        bench.rig.connect();
        assertThat(bench.newTouches()).hasSize(1);
        bench.assertTipIsUp();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = ".*SERVO.*")
    void aServoIsRaisedAgainAfterARestartInMidSwipe(Build build) {
        var bench = new Bench(build);
        restartInMidSwipe(bench);
        bench.assertTipIsUp();
        assertThat(bench.rig.arm.status().epoch()).isNotEmpty();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "STEPPER.*")
    void aStepperThatLostItsHeightWaitsForItsOwner(Build build) {
        var bench = new Bench(build);
        restartInMidSwipe(bench);
        assertThat(bench.rig.arm.status().board().detail()).contains("Raise it by hand");
        assertThatThrownBy(bench.rig::connect).hasMessageContaining("Raise it by hand");

        bench.rig.arm.resume();
        assertThat(bench.rig.connect().arm.status().epoch()).isNotEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"SLOW_SERVO_ON_GRBL_0_9", "FAST_SERVO_LIMP_AT_M5", "STEPPER"})
    void aGarbledRaiseIsNoticedAndMadeGood(Build build) {
        var bench = new Bench(build);
        bench.rig.toBoard = bytes -> bytes.replace("S1\nG4", "S999\nG4").replace("Z0\nG4", "Z-5\nG4");
        assertThatThrownBy(() -> bench.rig.run(new Contact.Tap(), TARGET)).hasMessageContaining("upper level");
        bench.assertTipIsUp();
    }

    @Test
    void aServoNeedsNoTimeToCool() {
        var bench = new Bench(Build.SLOW_SERVO_ON_GRBL_0_9);
        for (int i = 0; i < 20; i++) {
            bench.rig.run(new Contact.Press(5000));
        }
        assertThat(bench.newTouches()).hasSize(20);
    }

    @Test
    void warnsOfAZAxisThatIsTooSlowForATap() {
        var rig = VirtualRig.anchored(Dialect.GRBL);
        rig.arm.use(new Lift(Lift.Kind.Z_STEPPER, 0, -4, false), () -> {});
        assertThat(rig.arm.caution()).contains("$122");
    }

    @Test
    void aTrialPressesOnceAndAllowsNoOtherContact() {
        var rig = VirtualRig.anchored(Dialect.GRBL);
        rig.arm.use(new Lift(Lift.Kind.SERVO, 1, 1000, true), () -> {});
        assertThatThrownBy(() -> rig.run(new Contact.Tap())).hasMessageContaining("physiclaw testdrive");
        rig.arm.use(Lift.SOLENOID, () -> {});
        assertThat(rig.pins.duties()).containsExactly(1, 1000, 1, 0);
    }

    private static void restartInMidSwipe(Bench bench) {
        bench.rig.when(() -> bench.rig.pins.position().y() > 20, () -> bench.rig.firmware.inject(Fault.BOARD_RESET));
        assertThatThrownBy(() -> bench.rig.run(SWIPE, TARGET)).hasMessageContaining("restarted");
    }
}
