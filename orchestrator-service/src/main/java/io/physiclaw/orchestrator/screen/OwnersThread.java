package io.physiclaw.orchestrator.screen;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/** @param name the title of the chat in which the owner writes to the phone, if there is one */
public record OwnersThread(Optional<String> name) {
    private static final double TITLE_ENDS = 0.16;
    private static final double BACK_ENDS = 0.3;

    public boolean isNamedBy(Row row) {
        return name.filter(row::says).isPresent();
    }

    /** Under another title, the name is a customer's or a payee's. */
    public boolean isOpenIn(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.box().centre().y() < TITLE_ENDS && isNamedBy(row))
                .anyMatch(name -> rows.stream()
                        .noneMatch(row -> row.box().centre().y() < name.box().top()
                                && row.box().right() > BACK_ENDS
                                && row.hasWord()));
    }

    public boolean isOpenIn(View view) {
        return name.filter(title ->
                        Labels.sameLetters(title, view.getScreen().getThread().getTitle()))
                .isPresent();
    }

    /** None if the view shows anything but this thread. */
    public List<String> ownersMessagesIn(View view) {
        return view.getScreen().getThread().getMessagesList().stream()
                .filter(message -> message.getIncoming() && isOpenIn(view))
                .map(ChatThread.Message::getText)
                .toList();
    }
}
