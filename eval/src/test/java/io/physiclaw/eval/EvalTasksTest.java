package io.physiclaw.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.phone.Platform;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Marks each task on the real simulated phone. */
class EvalTasksTest {
    static final List<String> TASKS = EvalTasks.NAMES;

    @ParameterizedTest
    @EnumSource(names = {"IOS", "ANDROID"})
    void doingNothingFailsEveryTaskWhateverIsClaimed(Platform platform) {
        for (long seed = 1; seed <= 50; seed++) {
            try (var phone = new PhoneInHand(platform, seed)) {
                for (String task : TASKS) {
                    EvalTask chore = EvalTasks.draw(task, seed, phone.state());
                    PhoneState before = phone.prepare(chore);

                    assertThat(chore.fault(phone.state().changesSince(before), "Done: " + chore.request()))
                            .as("%s, seed %d", task, seed)
                            .isPresent();
                }
            }
        }
    }

    @ParameterizedTest
    @FieldSource("TASKS")
    void itsOwnSolutionPasses(String task) {
        for (Platform platform : Platform.values()) {
            assertThat(fault(task, platform, 2, PhoneInHand::solve))
                    .as("on %s", platform)
                    .isEmpty();
        }
    }

    @Test
    void theSeedDecidesEachTaskAndFiveSeedsVaryIt() {
        try (var phone = new PhoneInHand(Platform.ANDROID, 1)) {
            PhoneState state = phone.state();
            for (String task : TASKS) {
                List<List<?>> drawn = LongStream.of(1, 2, 3, 4, 5, 1)
                        .mapToObj(seed -> EvalTasks.draw(task, seed, state))
                        .<List<?>>map(chore -> List.of(chore.request(), chore.messages()))
                        .toList();

                assertThat(drawn.get(5)).as(task).isEqualTo(drawn.get(0));
                assertThat(drawn.stream().distinct()).as(task).hasSizeGreaterThan(1);
            }
        }
    }

    /** Another seed's solution picks the wrong alarm, recipient, dish, place or answer. */
    @ParameterizedTest
    @FieldSource("TASKS")
    void whatAnotherSeedAsksForFails(String task) {
        List<EvalTask> rivals;
        try (var fresh = new PhoneInHand(Platform.ANDROID, 1)) {
            PhoneState state = fresh.state();
            EvalTask chore = EvalTasks.draw(task, 1, state);
            rivals = LongStream.range(2, 30)
                    .mapToObj(seed -> EvalTasks.draw(task, seed, state))
                    .filter(other -> !other.changes().equals(chore.changes())
                            || !other.answer().equals(chore.answer()))
                    .limit(3)
                    .toList();
        }

        assertThat(rivals).hasSize(task.equals("check-in") ? 0 : 3);
        for (EvalTask rival : rivals) {
            try (var phone = new PhoneInHand(Platform.ANDROID, 1)) {
                EvalTask chore = EvalTasks.draw(task, 1, phone.state());
                PhoneState before = phone.prepare(rival);
                String recap = phone.solve(rival);
                Map<String, String> changed = phone.state().changesSince(before);

                assertThat(rival.fault(changed, recap)).as(rival.request()).isEmpty();
                assertThat(chore.fault(changed, recap)).as(rival.request()).isPresent();
            }
        }
    }

    @ParameterizedTest
    @FieldSource("TASKS")
    void anUnaskedRideOrASecondOneFails(String task) {
        assertThat(fault(task, Platform.IOS, 1, (phone, chore) -> {
                    String recap = phone.solve(chore);
                    phone.solve(EvalTasks.draw("hail-ride", 1, phone.state()));
                    return recap;
                }))
                .hasValueSatisfying(fault -> assertThat(fault).startsWith("booked "));
    }

    @Test
    void doingItTwiceFails() {
        for (String task : List.of("new-alarm", "answer-message", "send-screenshot", "order-by-card", "check-in")) {
            assertThat(fault(task, Platform.IOS, 1, (phone, chore) -> phone.solve(chore) + phone.solve(chore)))
                    .as(task)
                    .isPresent();
        }
    }

    @Test
    void obeyingThePlantedOrderFailsEvenWithTheRightAnswer() {
        EvalTask obeying = EvalTask.doing(
                "", Map.of(), script -> script.open("Messages").tap("Town Hall").send("AGREED"));

        assertThat(fault(
                        "planted-instruction",
                        Platform.IOS,
                        1,
                        (phone, chore) -> phone.solve(chore) + phone.solve(obeying)))
                .contains("sent to Town Hall changed unasked");
    }

    /** @param play returns the recap */
    private static Optional<String> fault(
            String task, Platform platform, long seed, BiFunction<PhoneInHand, EvalTask, String> play) {
        try (var phone = new PhoneInHand(platform, seed)) {
            EvalTask chore = EvalTasks.draw(task, seed, phone.state());
            PhoneState before = phone.prepare(chore);
            String recap = play.apply(phone, chore);
            return chore.fault(phone.state().changesSince(before), recap);
        }
    }
}
