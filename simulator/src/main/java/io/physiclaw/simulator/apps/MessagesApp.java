package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.kordamp.ikonli.material.Material;

/** Conversations, with the most recent on top. */
public final class MessagesApp implements App {
    /** @param photo the screen that it shows, if the message is a picture and so has no text */
    public record Message(String text, String photo, boolean mine, boolean liked) {}

    /** @param draft what stands in its composer */
    public record Conversation(String name, List<Message> messages, int unread, String draft) {}

    /** @param threads in the order in which they began */
    public record State(List<Conversation> threads) {}

    private final Launcher launcher;
    private final Place place;
    private final ChatLook look;
    private final Map<String, Chat> chats = new LinkedHashMap<>();
    private final List<Chat> byRecency = new ArrayList<>();

    private MessagesApp(Launcher launcher, Place place, ChatLook look) {
        this.launcher = launcher;
        this.place = place;
        this.look = look;
    }

    static MessagesApp plain() {
        var app = new MessagesApp(
                new Launcher("Messages", Material.CHAT_BUBBLE, new Color(0x30B455)),
                new Place.OnPage(0),
                new PlainLook());
        app.begin("Family", "Are you home for dinner?", "Yes, around seven", "Please bring some milk");
        app.begin("外卖骑手", "您好，外卖已经到楼下了", "好的，请放在前台", "已放好，祝您用餐愉快");
        app.begin("Book Club", "We meet on Thursday at 6", "Which chapter?", "Chapters 4 and 5");
        app.begin("项目小组", "明天上午十点开会", "收到，我会准时到", "请带上 Q3 report");
        app.begin("Parcel Service", "Parcel 48213 arrives today", "Leave it at the door", "Delivered at 14:05");
        return app;
    }

    static MessagesApp withIcons() {
        var app = new MessagesApp(
                new Launcher("Chats", Material.FORUM, new Color(0x128C7E)), Place.DOCK, new TimedLook());
        app.begin(
                "Football",
                "Kick-off is at 15:30",
                "I will bring the ball",
                "Meet at the north gate, by the ticket office");
        app.begin("Landlord", "The boiler is fixed", "Thank you", "OK");
        app.begin("同学群", "周六一起吃饭吗", "好啊", "六点见");
        return app;
    }

    @Override
    public Optional<Screen> receive(String from, String text) {
        Chat chat = chatWith(from);
        chat.receive(text);
        byRecency.remove(chat);
        byRecency.add(0, chat);
        return Optional.of(chat.screen());
    }

    @Override
    public Launcher launcher() {
        return launcher;
    }

    @Override
    public Place place() {
        return place;
    }

    @Override
    public int badge() {
        return chats.values().stream().mapToInt(chat -> chat.state().unread).sum();
    }

    @Override
    public void seen(String screen) {
        chats.values().stream()
                .filter(chat -> chat.screen().name().equals(screen))
                .forEach(Chat::markRead);
    }

    @Override
    public void forget() {
        chats.values().forEach(Chat::discardDraft);
    }

    @Override
    public Screen firstScreen() {
        return new Screen(screenName(), page -> {
            page.title(launcher.caption());
            for (Chat chat : byRecency) {
                Conversation thread = chat.state();
                page.row(thread.name)
                        .note(chat.preview())
                        .tile(Material.PERSON, Color.GRAY)
                        .opening(chat.screen());
                if (thread.unread > 0) {
                    page.body().fill(page.strip(0).leftPart(16).centred(9, 9).shifted(0, -36), 4.5, Style.ACCENT);
                }
            }
        });
    }

    @Override
    public State state() {
        return new State(chats.values().stream().map(Chat::state).toList());
    }

    private Chat chatWith(String name) {
        return chats.computeIfAbsent(name, any -> new Chat(screenName(), name, look));
    }

    private String screenName() {
        return launcher.caption().toLowerCase(Locale.ROOT);
    }

    private void begin(String name, String theirs, String mine, String theirReply) {
        Chat chat = chatWith(name);
        chat.receive(theirs);
        chat.send(mine);
        chat.receive(theirReply);
        chat.markRead();
        byRecency.add(chat);
    }
}
