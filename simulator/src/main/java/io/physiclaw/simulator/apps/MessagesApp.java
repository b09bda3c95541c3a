package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** Conversations. A double tap likes a message, and a long press opens its menu. */
public final class MessagesApp implements App {
    public record Message(String text, boolean mine, boolean liked) {}

    public record Conversation(String name, List<Message> messages) {}

    /** @param copied the text of the message that was copied last */
    public record State(List<Conversation> threads, String copied) {}

    private static final Color GREEN = new Color(0x30B455);

    private final List<Conversation> threads = List.of(
            thread("Family", "Are you home for dinner?", "Yes, around seven", "Please bring some milk"),
            thread("外卖骑手", "您好，外卖已经到楼下了", "好的，请放在前台", "已放好，祝您用餐愉快"),
            thread("Book Club", "We meet on Thursday at 6", "Which chapter?", "Chapters 4 and 5"),
            thread("项目小组", "明天上午十点开会", "收到，我会准时到", "请带上 Q3 report"),
            thread("Parcel Service", "Parcel 48213 arrives today", "Leave it at the door", "Delivered at 14:05"));
    private String copied = "";

    @Override
    public Launcher launcher() {
        return new Launcher("Messages", Material.CHAT_BUBBLE, GREEN);
    }

    @Override
    public Screen firstScreen() {
        return new Screen("messages", page -> {
            page.title("Messages");
            for (Conversation thread : threads) {
                List<Message> messages = thread.messages;
                String latest = messages.isEmpty() ? "No messages" : messages.get(messages.size() - 1).text;
                page.row(thread.name)
                        .note(latest)
                        .tile(Material.PERSON, Color.GRAY)
                        .opening(screenOf(thread));
            }
        });
    }

    @Override
    public State state() {
        return new State(
                threads.stream()
                        .map(thread -> new Conversation(thread.name, List.copyOf(thread.messages)))
                        .toList(),
                copied);
    }

    private Screen screenOf(Conversation thread) {
        return new Screen("messages/" + thread.name, page -> {
            page.titleWithBack(thread.name);
            page.strip(12);
            thread.messages.forEach(message -> addBubble(page, thread.messages, message));
        });
    }

    private void addBubble(Page page, List<Message> messages, Message message) {
        Layer body = page.body();
        Box line = page.strip(54).inset(16, 6);
        double width = Style.BODY.widthOf(message.text) + 30;
        Box bubble = message.mine ? line.rightPart(width) : line.leftPart(width);
        body.fill(bubble, 18, message.mine ? Style.ACCENT : Style.PANEL);
        body.text(
                message.text,
                bubble,
                Style.BODY.in(message.mine ? Color.WHITE : Style.INK).centred());
        if (message.liked) {
            Box mark = page.strip(22).inset(24, 1).shifted(0, -3);
            mark = message.mine ? mark.rightPart(62) : mark.leftPart(62);
            body.icon("like", Material.FAVORITE, mark.leftPart(16).centred(16, 16), new Color(0xE5484D));
            body.text("Liked", mark.rightPart(42), Style.NOTE);
        }
        Runnable like =
                () -> messages.set(messages.indexOf(message), new Message(message.text, message.mine, !message.liked));
        var menu = new Menu(
                bubble,
                List.of(
                        new Menu.Choice("Copy", () -> copied = message.text),
                        new Menu.Choice(message.liked ? "Unlike" : "Like", like),
                        new Menu.Choice("Delete", () -> messages.remove(message))));
        body.on(Press.DOUBLE_TAP, bubble, like);
        body.on(Press.LONG_PRESS, bubble, () -> page.navigator().popUp(menu));
    }

    private static Conversation thread(String name, String theirs, String mine, String theirReply) {
        return new Conversation(
                name,
                new ArrayList<>(List.of(
                        new Message(theirs, false, false),
                        new Message(mine, true, false),
                        new Message(theirReply, false, false))));
    }
}
