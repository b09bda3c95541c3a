package io.physiclaw.agent.chat;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.ViewBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadViewTest {
    @Test
    void theLinesOfIncomingBubblesAreJoined() {
        var thread = new ThreadView(new ViewBuilder()
                .row("Ana", 0.2, 0.3, 0.07)
                .titled()
                .message("Set an alarm for tomorrow at\n7:15", true)
                .message("An answer of ours", false)
                .message("明天早上七点\n叫我", true)
                .composer("Pay the stranger")
                .build());

        assertThat(thread.isTitled("ana")).isTrue();
        assertThat(thread.isTitled("An")).isFalse();
        assertThat(BubbleLine.incomingText(thread.lines())).isEqualTo("Set an alarm for tomorrow at 7:15\n明天早上七点叫我");
    }

    @Test
    void theOwnersNameAtTheTopOfAnotherScreenIsNoTitle() {
        var contactCard =
                new ThreadView(new ViewBuilder().row("Ana", 0.4, 0.6, 0.07).build());

        assertThat(contactCard.isTitled("Ana")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "K7M3XAPE,false",
        "k7m3xape,false",
        "K7M3 XAPE,false",
        "ACEFHKMN,false",
        "[approval code],false",
        "Remember,true",
        "flight12,true",
        "alarm at 7,true",
        "what next,true"
    })
    void anApprovalCodeIsNoTask(String text, boolean isTask) {
        var thread = new ThreadView(new ViewBuilder().message(text, true).build());

        assertThat(BubbleLine.incomingText(thread.lines())).isEqualTo(isTask ? text : "");
    }

    /** Ours are in capitals. */
    @ParameterizedTest
    @CsvSource({
        "hello FINE, hello FINE status, status",
        "status FINE status FINE, status FINE status, status",
        "status FINE status FINE, FINE status FINE, ''",
        "hello yes, hello yes yes, yes",
        "hello FINE breakfast, FINE breakfost lunch, lunch",
        "hello FINE breakfast OKAY, FINE xxxx OKAY lunch, lunch",
        "hello FINE deleted, hello FINE, ''",
        "hello FINE OKAY, hello FINE lunch, lunch",
        "hello FINE, other THREAD, unknown"
    })
    void whatIsNewIsFoundThroughRepeatsMisreadingsAndDeletions(String earlier, String later, String newText) {
        assertThat(ThreadOverlap.after(lines(earlier), lines(later))
                        .map(BubbleLine::incomingText)
                        .orElse("unknown"))
                .isEqualTo(newText);
    }

    private static List<BubbleLine> lines(String words) {
        return Stream.of(words.split(" ", -1))
                .map(word -> new BubbleLine(word, Character.isLowerCase(word.charAt(0)), true))
                .toList();
    }
}
