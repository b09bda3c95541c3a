package io.physiclaw.agent.macro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.folder.TestHome;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.View;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacroPlayerTest {
    private static final String SEND = """
            name: send
            description: Send a message
            inputs:
              message: {description: What to say}
            steps:
              - {name: open, tool: tap, with: {text: Chats}, skip_when: Message}
              - {name: type, tool: type_text, with: {text: "{{{message}}}"}, guard: {require: Message, forbid: Update now, hint: Close the pop-up}}
              - {name: send, tool: tap, with: {bbox: [0.8, 0.9, 1, 1]}}
              - {name: settle, tool: wait, with: {seconds: 2}, expect: {text: Delivered, within: [0, 0, 1, 0.5]}}
            """;
    private static final MacroCall HELLO = new MacroCall("send", Map.of("message", "hello"));

    private final Deque<ToolReply> replies = new ArrayDeque<>();
    private final List<String> calls = new ArrayList<>();
    private Duration timeOfACall = Duration.ZERO;
    private MacroPlayer player;
    private TestHome home;
    private MacroPhone phone;

    @BeforeEach
    void open(@TempDir Path root) {
        home = new TestHome(root);
        home.write("macros/send/MACRO.yml", SEND);
        phone = new MacroPhone() {
            @Override
            public ToolReply call(String tool, String argumentsJson) {
                calls.add(tool + " " + argumentsJson);
                home.pass(timeOfACall);
                return Optional.ofNullable(replies.poll()).orElseThrow(() -> new Problem("The link was lost."));
            }

            @Override
            public void pause(Duration time) {
                calls.add("pause " + time.toSeconds());
            }
        };
        player = new MacroPlayer(new Macros(home.home, () -> true), phone, home.clock());
    }

    @Test
    void replaysWithInputsAsText() {
        answer(screen("Chats"), screen("Mess age"), screen("Send"), screen("Sending"), screen("Delivered 9:41"));

        MacroResult played = player.play(new MacroCall("send", Map.of("message", "$1 {message}\", \"x\": \"")));

        assertThat(played.completed()).isTrue();
        assertThat(calls)
                .containsExactly(
                        "peek {}",
                        "tap {\"text\":\"Chats\"}",
                        "type_text {\"text\":\"{$1 {message}\\\", \\\"x\\\": \\\"}\"}",
                        "tap {\"bbox\":[0.8,0.9,1,1]}",
                        "pause 2",
                        "peek {}");
    }

    @Test
    void handsOverWhenTheScreenDiffersAndIsThenBarred() {
        answer(screen("Chats"), screen("Message", "Update now"));

        assertThat(player.play(HELLO).report()).isEqualTo("""
                The macro send stopped at step 2. Go on from the screen as it is, and repeat no step that was done.
                1 open (tap): done
                2 type (type_text): not done. The screen should show ("Message" and not "Update now"), but it differs. Hint: Close the pop-up
                3 send (tap): not reached
                4 settle (wait): not reached""");
        assertThat(player.play(HELLO).report()).contains("already stopped");
        assertThat(calls).hasSize(2);
    }

    @Test
    void aPoorPictureDoesNotProveThatTextIsGone() {
        ToolReply.Builder glaring = screen("Message");
        glaring.getViewBuilder().getQualityBuilder().addFlaws(Quality.Flaw.GLARE);
        answer(glaring);

        assertThat(player.play(HELLO).report()).contains("1 open (tap): skipped", "too poor to tell");
        assertThat(calls).containsExactly("peek {}");
    }

    @Test
    void textOutsideItsRegionDoesNotCount() {
        answer(screen("Message"), screen("Send"), screen("Sending"), screen("Failed", "Delivered"));

        assertThat(player.play(HELLO).report()).contains("3 send (tap): done", "4 settle (wait): not done");
    }

    @Test
    void stopsForAnApproval() {
        answer(screen("Message"), screen("Pay"), screen("Pay").setApprovalId("a1"));

        MacroResult played = player.play(HELLO);

        assertThat(played.completed()).isFalse();
        assertThat(played.report()).contains("3 send (tap): stopped for the owner's approval");
        assertThat(calls).hasSize(3);
    }

    @Test
    void doesNotSendATextThatWasReadBackAsAnother() {
        answer(screen("Message"), screen("Send").setReport("Typed 5 characters | field: differs — element 3 departs."));

        assertThat(player.play(HELLO).report()).contains("might send the wrong text", "3 send (tap): not reached");
        assertThat(calls).hasSize(2);
    }

    @Test
    void stopsAtAFailedStep() {
        answer(screen("Chats"), screen("Message").setFailed(true).setReport("Nothing was touched."));

        assertThat(player.play(HELLO).report()).contains("1 open (tap): failed. Nothing was touched.");
        assertThat(calls).hasSize(2);
    }

    @Test
    void saysWhenItCannotKnowWhetherItTouched() {
        answer(screen("Message"), screen("Send"));

        assertThat(player.play(HELLO).report()).contains("3 send (tap): may or may not have been done");
        assertThat(calls).hasSize(3);
    }

    @Test
    void doesNotTouchBlindAfterATouchThatChangedNothing() {
        home.write(
                "macros/two/MACRO.yml",
                "{name: two, description: d, steps: [{name: a, tool: tap, with: {text: Next}}, {name: b, tool: tap, with: {bbox: [0, 0, 1, 1]}}]}");
        answer(screen("Next").setScreen(ToolReply.Screen.UNCHANGED));

        MacroResult played = player.play(new MacroCall("two", Map.of()));

        assertThat(played.report()).contains("1 a (tap): done", "2 b (tap): not done");
    }

    @Test
    void stopsWhenItsTimeIsUp() {
        timeOfACall = Duration.ofSeconds(151);
        answer(screen("Message"), screen("Send"));

        assertThat(player.play(HELLO).report()).contains("3 send (tap): not done. A macro may take only 300 s");
    }

    @Test
    void aWrongCallTouchesNothingAndMayBeCorrected() {
        List<LocalTool> tools = List.of(player.tool());
        var inputs = List.of(Map.of("name", "message", "value", "hello"));

        assertThatThrownBy(() -> TestHome.call(tools, "run_macro", "name", "send"))
                .hasMessageContaining("needs the input message");
        assertThatThrownBy(() -> TestHome.call(tools, "run_macro", "name", "send", "inputs", inputs, "start_at", "end"))
                .hasMessageContaining("open, type, send, settle");
        assertThat(calls).isEmpty();

        answer(screen("Delivered"));
        assertThat(TestHome.call(tools, "run_macro", "name", "send", "inputs", inputs, "start_at", "settle"))
                .contains("3 send (tap): left out", "4 settle (wait): done");
    }

    @ParameterizedTest
    @CsvSource({
        "'[0, 0.6, 1, 0.7]', Alarms, Edit alarn, true",
        "'[0, 0.6, 1, 0.7]', Photos, Edit alarm, true",
        "'[0, 0.6, 1, 0.7]', Alarms, Delete all, false",
        "'[0, 0.8, 1, 0.9]', Alarms, Edit alarm, true",
        "'[0, 0.8, 1, 0.9]', Edit alarm, Photos, false"
    })
    void aBoxWithNoGuardIsTouchedOnlyOnTheScreenOfTheFirstRun(String box, String upper, String lower, boolean touched) {
        String file = "{name: box, description: d, steps: [{name: a, tool: tap, with: {bbox: %s}}]}".formatted(box);
        var call = new MacroCall("box", Map.of());
        home.write("macros/box/MACRO.yml", file);
        answer(screen("Alarms", "Edit alarm"), screen("Editing"));
        assertThat(player.play(call).completed()).isTrue();

        answer(screen(upper, lower), screen("Editing"));
        assertThat(player.play(call).report()).contains(touched ? "a (tap): done" : "The screen differs");
        assertThat(calls).hasSize(touched ? 4 : 3);

        home.write("macros/box/MACRO.yml", file + " # edited");
        answer(screen("Other", "Thing"), screen("Editing"));
        assertThat(new MacroPlayer(new Macros(home.home, () -> true), phone, home.clock())
                        .play(call)
                        .completed())
                .isTrue();
    }

    @Test
    void withMacrosOffNoneIsOfferedOrPlayed() {
        var off = new Macros(home.home, () -> false);

        assertThat(off.promptSection()).isEmpty();
        assertThat(new MacroPlayer(off, phone, home.clock()).play(HELLO).report())
                .contains("macros.enabled");
        assertThat(calls).isEmpty();
    }

    private void answer(ToolReply.Builder... next) {
        Stream.of(next).map(ToolReply.Builder::build).forEach(replies::add);
    }

    /** The first label is in the upper half, and the second in the lower. */
    private static ToolReply.Builder screen(String... labels) {
        View.Builder view = View.newBuilder();
        for (int row = 0; row < labels.length; row++) {
            view.addElementsBuilder()
                    .setLabel(labels[row])
                    .getBoxBuilder()
                    .setRight(1)
                    .setTop(row * 0.6)
                    .setBottom(row * 0.6 + 0.1);
        }
        return ToolReply.newBuilder().setView(view);
    }
}
