package io.physiclaw.orchestrator.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.arm.Lift.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiftSearchTest {
    private final List<Lift> tried = new ArrayList<>();

    /** The tip's height is linear in the level between two ends, beyond which the lift stops. */
    @ParameterizedTest
    @CsvSource({
        "SERVO, 0, 5, 1000, -4, 1.2",
        "SERVO, 0, -4, 1000, 5, 1.2",
        // Grbl 0.9 forks whose range ends at S255 cannot say so.
        "SERVO, 0, 5, 255, -4, 3.6",
        "SERVO, 0, -4, 255, 5, 3.6",
        "Z_STEPPER, -20, -15.7, 20, 24.3, 1",
        "Z_STEPPER, -20, 23.1, 20, -16.9, 1",
        "Z_SERVO, 0, -3, 0.1, 5, 3",
        "Z_SERVO, -5, -2, 0, 4, 1.3"
    })
    void findsAnUpperLevelThatIsClearAndALowerOneThatJustPresses(
            Kind kind, double from, double fromMm, double to, double toMm, double deepestMm) {
        DoubleUnaryOperator height =
                level -> fromMm + (toMm - fromMm) * Math.max(0, Math.min(1, (level - from) / (to - from)));

        Lift found = ((LiftSearch.Found) watch(kind, height)).lift();

        assertThat(found.getKind()).isEqualTo(kind);
        assertThat(found.getTrial()).isFalse();
        assertThat(height.applyAsDouble(found.getUp())).isGreaterThan(3);
        assertThat(height.applyAsDouble(found.getDown())).isBetween(-deepestMm, -0.5);
    }

    @Test
    void aSolenoidTakesOneQuestion() {
        assertThat(LiftSearch.after(List.of(true), 1000))
                .isInstanceOfSatisfying(
                        LiftSearch.Found.class,
                        found -> assertThat(found.lift()).isEqualTo(LiftSearch.SOLENOID));
    }

    @Test
    void aCoilThatWasNotRecognisedIsNeverLeftWithPower() {
        assertThat(watch(Kind.SERVO, level -> 5)).isInstanceOf(LiftSearch.NoLift.class);
        assertThat(tried).hasSize(4).allMatch(lift -> lift.getUp() <= 1);
    }

    @Test
    void aTipThatIsTooHighEndsTheSearch() {
        assertThatThrownBy(() -> watch(Kind.SERVO, level -> 12 - level / 100)).hasMessageContaining("never reached");
    }

    private LiftSearch.Step watch(Kind fitted, DoubleUnaryOperator height) {
        List<Boolean> answers = new ArrayList<>();
        while (LiftSearch.after(answers, 1000) instanceof LiftSearch.Ask ask) {
            ask.move().ifPresent(tried::add);
            Lift last = tried.get(tried.size() - 1);
            boolean wired = last.getKind() != Kind.SOLENOID && (last.getKind() == Kind.SERVO) == (fitted == Kind.SERVO);
            double restMm = height.applyAsDouble(last.getUp());
            double reachedMm = wired ? height.applyAsDouble(last.getDown()) : restMm;
            answers.add(answer(ask.question(), fitted, restMm, reachedMm));
        }
        return LiftSearch.after(answers, 1000);
    }

    private static boolean answer(String question, Kind fitted, double restMm, double reachedMm) {
        if (question.contains("higher")) {
            return reachedMm > restMm;
        } else if (question.contains("swinging arm")) {
            return fitted == Kind.Z_SERVO;
        } else if (question.contains("reach the glass")) {
            return reachedMm <= 0;
        }
        return question.contains("hands away") || reachedMm != restMm;
    }
}
