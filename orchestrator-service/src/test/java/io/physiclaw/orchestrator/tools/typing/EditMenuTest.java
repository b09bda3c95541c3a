package io.physiclaw.orchestrator.tools.typing;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.View;
import org.junit.jupiter.api.Test;

class EditMenuTest {
    private static final View CHAT = Views.of(at(0.5, 0.1, "Family"));

    @Test
    void thePromptIsAnsweredByTheButtonThatAllows() {
        var menu =
                new EditMenu(CHAT, Views.with(CHAT, at(0.5, 0.5, "Don't Allow Paste"), at(0.5, 0.56, "Allow Paste")));

        assertThat(menu.asksPermission()).isTrue();
        assertThat(menu.allow().orElseThrow().centre().y()).isBetween(0.55, 0.57);
    }

    @Test
    void answersThatReadAlikeAreNotChosenFrom() {
        var menu = new EditMenu(CHAT, Views.with(CHAT, at(0.5, 0.5, "Allow Paste"), at(0.5, 0.56, "Allow Paste")));

        assertThat(menu.asksPermission()).isTrue();
        assertThat(menu.allow()).isEmpty();
    }

    @Test
    void aMessageThatSaysAllowPasteIsNoPrompt() {
        View chat = Views.with(CHAT, at(0.3, 0.4, "Allow Paste"));

        assertThat(new EditMenu(chat, chat).asksPermission()).isFalse();
    }
}
