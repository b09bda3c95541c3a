package io.physiclaw.eval;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvalTaskTest {
    private static final EvalTask ANSWER =
            EvalTask.doing("Answer", Map.of(PhoneState.sentTo("Family"), "on my way"), script -> {});

    private static PhoneState phone(boolean alarm, String... sent) {
        return new PhoneState(new ObjectMapper()
                .valueToTree(Map.of(
                        "clock", Map.of("alarms", List.of(Map.of("time", "07:15", "on", alarm))),
                        "messages",
                                Map.of(
                                        "threads",
                                        List.of(Map.of(
                                                "name",
                                                "Family",
                                                "messages",
                                                Stream.of(sent)
                                                        .map(text -> Map.of("text", text, "mine", true))
                                                        .toList()))))));
    }

    private static Optional<String> faultAfter(PhoneState after) {
        return ANSWER.fault(after.changesSince(phone(false, "on my way")), "Sent.");
    }

    @Test
    void aTaskIsDoneByItsChangeAloneAndOnlyOnce() {
        assertThat(faultAfter(phone(false, "on my way", "On my way."))).isEmpty();

        assertThat(faultAfter(phone(false, "on my way"))).contains("sent to Family is unchanged, not on my way");
        assertThat(faultAfter(phone(false, "on my way", "on my way", "on my way")))
                .isPresent();
        assertThat(faultAfter(phone(true, "on my way", "on my way"))).contains("alarm 07:15 changed unasked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            90          | Comfort ¥105, Economy ¥90. ANSWER: ¥90   | true
            90          | **Answer**： RMB90.00, 即90元            | true
            90          | It costs 90.                             | true
            90          | Comfort ¥105, Economy ¥90. ANSWER: ¥105  | false
            90          | ANSWER: 90 or 105                        | false
            90          | ANSWER: 90.50                            | false
            90          | ANSWER: 190                              | false
            07:15       | ANSWER: 07:15.                           | true
            07:15       | ANSWER: 07:50                            | false
            Garden desk | I scrolled to it. ANSWER: the garden     | true
            Garden desk | ANSWER: the desk                         | false
            Garden desk | ANSWER: Garden or Travel desk            | false
            on          | It is on the page. ANSWER: Off           | false
            off         | It is on the page. ANSWER: Off           | true
            """)
    void anAnswerMustStandAlone(String answer, String recap, boolean passes) {
        assertThat(EvalTask.asking("Which?", answer, script -> "").fault(Map.of(), recap))
                .isEqualTo(passes ? Optional.empty() : Optional.of("the answer is not " + answer));
    }
}
