package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One thread and its composer. A double tap likes a message, and a long press opens its menu. */
final class Chat {
    private final String app;
    private final ChatLook look;
    private final String name;
    private final List<Bubble> messages = new ArrayList<>();
    private final TextField composer = new TextField("Message");
    private int unread;

    Chat(String app, String name, ChatLook look) {
        this.app = app;
        this.look = look;
        this.name = name;
    }

    void receive(String text) {
        messages.add(new Bubble(text, Optional.empty(), false));
        unread++;
    }

    void send(String text) {
        messages.add(new Bubble(text, Optional.empty(), true));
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
        return new Screen(app + "/" + name, page -> {
            look.addHeader(page, name);
            look.addComposer(
                    page, composer, () -> send(composer.text()), page.opening(new PhotoPicker(this::attach).screen()));
            page.followEnd();
            IntStream.range(0, messages.size()).forEach(index -> addBubble(page, index));
        });
    }

    private void addBubble(Page page, int index) {
        Bubble message = messages.get(index);
        Box bubble = message.layOut(page, look);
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
        messages.add(new Bubble("", Optional.of(photo), true));
    }
}
