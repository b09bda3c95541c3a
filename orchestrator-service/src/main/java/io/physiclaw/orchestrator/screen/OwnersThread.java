package io.physiclaw.orchestrator.screen;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/** @param name the title of the chat in which the owner writes to the phone, if there is one */
public record OwnersThread(Optional<String> name) {
    public boolean isOpenIn(View view) {
        String title = view.getScreen().getThread().getTitle();
        return name.filter(owner -> Labels.sameLetters(owner, title)).isPresent();
    }

    /** None if the view shows anything but this thread. */
    public List<String> ownersMessagesIn(View view) {
        return view.getScreen().getThread().getMessagesList().stream()
                .filter(message -> message.getIncoming() && isOpenIn(view))
                .map(ChatThread.Message::getText)
                .toList();
    }
}
