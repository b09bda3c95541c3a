package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.kordamp.ikonli.material.Material;

/** One thread and its composer. A double tap likes a message, and a long press opens its menu. */
final class Chat {
    private static final double SEND_WIDTH = 72;
    private static final int MOST_COMPOSER_LINES = 5;

    private final String name;
    private final List<Bubble> messages = new ArrayList<>();
    private final TextField composer = new TextField("Message");
    private int unread;

    Chat(String name) {
        this.name = name;
    }

    void receive(String text) {
        messages.add(new Bubble(text, Optional.empty(), false, false));
        unread++;
    }

    void send(String text) {
        messages.add(new Bubble(text, Optional.empty(), true, false));
        discardDraft();
    }

    void markRead() {
        unread = 0;
    }

    void discardDraft() {
        composer.clear();
    }

    MessagesApp.Conversation state() {
        return new MessagesApp.Conversation(
                name, messages.stream().map(Bubble::state).toList(), unread, composer.text());
    }

    String preview() {
        return messages.isEmpty()
                ? "No messages"
                : messages.get(messages.size() - 1).preview();
    }

    Screen screen() {
        return new Screen("messages/" + name, page -> {
            page.titleWithBack(name);
            addComposer(page);
            page.followEnd();
            page.strip(12);
            IntStream.range(0, messages.size()).forEach(index -> addBubble(page, index));
        });
    }

    private void addComposer(Page page) {
        Layer bar = page.fixed();
        double width = page.window().width() - 32 - SEND_WIDTH - 8;
        double height = Math.min(composer.heightIn(width - 24), MOST_COMPOSER_LINES * TextField.LINE);
        Box footer = page.footer(height + 14);
        Box field = footer.leftPart(width);
        bar.add(new Paintings.Outline(field, 18, 1, Color.LIGHT_GRAY));
        composer.layOut(page, bar, field.inset(12, 7), field);
        Box send = footer.rightPart(SEND_WIDTH).bottomPart(TextField.LINE + 14);
        if (composer.text().isBlank()) {
            bar.icon("microphone", Material.MIC, send.column(0, 2).centred(24, 24), Color.GRAY);
            bar.icon("add", Material.ADD, send.column(1, 2).centred(28, 28), Color.GRAY);
            bar.on(Press.TAP, send.column(1, 2), page.opening(new PhotoPicker(this::attach).screen()));
        } else {
            bar.button("Send", send, () -> send(composer.text()));
        }
    }

    private void addBubble(Page page, int index) {
        Bubble message = messages.get(index);
        Box bubble = message.layOut(page);
        Runnable like = () -> messages.set(index, message.withLikeFlipped());
        var menu = new Menu(
                bubble,
                List.of(
                        new Menu.Choice("Copy", () -> page.navigator().copy(message.text())),
                        new Menu.Choice(message.liked() ? "Unlike" : "Like", like),
                        new Menu.Choice("Delete", () -> messages.remove(index))));
        page.body().on(Press.DOUBLE_TAP, bubble, like);
        page.body().on(Press.LONG_PRESS, bubble, () -> page.navigator().popUp(menu));
    }

    private void attach(Photo photo) {
        messages.add(new Bubble("", Optional.of(photo), true, false));
    }
}
