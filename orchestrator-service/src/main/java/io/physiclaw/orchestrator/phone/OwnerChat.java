package io.physiclaw.orchestrator.phone;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Recognises the owner's chat on the screen, and reads the owner's messages in it.
 *
 * @param title gives the title of the chat in which the owner now writes to the phone, if there is one
 */
public record OwnerChat(Supplier<Optional<String>> title) {

    public Optional<String> name() {
        return title.get();
    }

    public boolean isOpenIn(View view) {
        String shown = view.getScreen().getThread().getTitle();
        return name().filter(owner -> Labels.sameLetters(owner, shown)).isPresent();
    }

    /** None if the view shows anything but this thread. */
    public List<String> ownersMessagesIn(View view) {
        return view.getScreen().getThread().getMessagesList().stream()
                .filter(message -> message.getIncoming() && isOpenIn(view))
                .map(ChatThread.Message::getText)
                .toList();
    }
}
