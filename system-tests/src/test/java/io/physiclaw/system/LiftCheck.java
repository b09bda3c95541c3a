package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.mechanics.LiftKind;
import io.physiclaw.simulator.mechanics.TipHeights;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Station;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A new plotter with no solenoid, from the test drive to the self-test. */
@Tag("slow")
class LiftCheck {
    @ParameterizedTest
    @CsvSource({"1, SERVO, GRBL_0_9", "2, Z_STEPPER, FLUIDNC", "3, Z_SERVO, GRBL_PEN_SERVO"})
    void isFoundCalibratedAndPassesTheSelfTest(int seed, LiftKind lift, Dialect firmware) throws Exception {
        SimulatorOptions rig = Station.rigOf(seed).withLift(lift).withFirmware(firmware);
        try (var station = new Station(rig)) {
            testDrive(station, lift);
            int mishapsOfTheSearch = station.simulator().truth().mishaps().size();
            station.calibrate();

            String report = station.installation().home().resolve("report.txt").toString();
            try (Command test = station.installation().run("selftest", "--report", report)) {
                station.simulator()
                        .hands()
                        .openPage(test.awaitLine("/bridge?key=").strip());
                assertThat(test.outputOnExit(0)).containsPattern("Aim +ok +6 contacts");
            }
            assertThat(station.simulator().truth().mishaps()).hasSize(mishapsOfTheSearch);
            assertThat(station.simulator().truth().crashes()).isZero();
        }
    }

    /** Answers from what the tip really did. */
    private static void testDrive(Station station, LiftKind lift) throws Exception {
        try (Command drive = station.installation().run("testdrive")) {
            drive.awaitLine("Slide the carriage");
            station.simulator().hands().placeTip();
            TipHeights seen = station.simulator().takeTipHeights().orElseThrow();
            String prompt;
            do {
                prompt = drive.awaitPrompt("[y/N] ", "Ctrl-C to stop. ");
                TipHeights sinceLastPrompt =
                        station.simulator().takeTipHeights().orElseThrow();
                seen = prompt.contains("higher") ? seen : sinceLastPrompt;
                drive.type(answer(prompt, seen, lift) ? "y" : "n");
            } while (!prompt.contains("stay on the glass"));
            assertThat(drive.outputOnExit(0)).contains(lift == LiftKind.Z_STEPPER ? "is a stepper" : "is a servo");
        }
    }

    private static boolean answer(String prompt, TipHeights seen, LiftKind lift) {
        if (prompt.contains("click")) {
            return false;
        } else if (prompt.contains("swing the lift") || prompt.contains("move this time")) {
            return seen.highestMm() - seen.lowestMm() > 1;
        } else if (prompt.contains("higher")) {
            return seen.highestMm() - seen.nowMm() > seen.nowMm() - seen.lowestMm();
        } else if (prompt.contains("swinging arm")) {
            return lift == LiftKind.Z_SERVO;
        } else if (prompt.contains("reach the glass") || prompt.contains("stay on the glass")) {
            return seen.lowestMm() <= 0 && seen.nowMm() > 0;
        }
        return true;
    }
}
