package io.physiclaw.agent.chat;

import io.physiclaw.agent.phone.PhoneLease;
import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.Problem;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Operates the chat app by plain tool calls, so that no model decides which messages are the owner's. */
final class ChatApp {
    private static final int ATTEMPTS_TO_OPEN = 3;
    private static final int MOST_PAGES = 6;

    /** How type_text says where to go on with a text that one call was too short for. */
    private static final Pattern NEXT_PART = Pattern.compile("skip: (\\d+)\\.");

    /** Low, so that a draft which lacks its last word does not pass for the whole. */
    private static final double MOST_MISREAD_IN_DRAFT = 0.03;

    private final PhoneLease phone;
    private final OwnerThread thread;
    private ThreadView screen = new ThreadView(View.getDefaultInstance());
    private String previewAtOpening = "";
    private boolean backOnList;

    ChatApp(PhoneLease phone, OwnerThread thread) {
        this.phone = phone;
        this.thread = thread;
    }

    void unlock() {
        call("unlock_phone", Map.of());
    }

    /**
     * Always from the list of threads, since a banner could lend the owner's name to a thread that was left open.
     *
     * @return false if no thread has the title
     */
    boolean open() {
        int tried = 0;
        for (int attempt = 1; attempt <= ATTEMPTS_TO_OPEN; attempt++) {
            if (attempt > 1) {
                call("go_back", Map.of());
            }
            if (attempt > 1 || !backOnList) {
                call("open_app", Map.of("name", thread.app()));
            }
            for (String towards : attempt == ATTEMPTS_TO_OPEN ? List.of("up", "down") : List.<String>of()) {
                if (screen.entries(thread.name()).isEmpty()) {
                    tryCall("scroll_to", Map.of("text", thread.name(), "towards", towards));
                }
            }
            List<Element> entries = screen.entries(thread.name());
            if (!entries.isEmpty()) {
                previewAtOpening = screen.preview(thread.name());
                // Another thread's last message may be the owner's name, so each row has its turn.
                call("tap", on(entries.get(tried++ % entries.size())));
                if (screen.isTitled(thread.name())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The thread's last lines, back to those that were seen before if it can find them. */
    List<BubbleLine> read(List<BubbleLine> seen) {
        int pagesLeft = MOST_PAGES;
        while (!screen.endsWith(previewAtOpening) && scroll("up")) {
            if (--pagesLeft == 0) {
                throw new Problem("Its end could not be reached.");
            }
        }
        List<BubbleLine> lines = lines();
        for (int page = 0; page < MOST_PAGES && ThreadOverlap.after(seen, lines).isEmpty() && scroll("down"); page++) {
            List<BubbleLine> older = lines();
            Optional<List<BubbleLine>> newer = ThreadOverlap.after(older, lines);
            if (newer.isEmpty()) {
                break;
            }
            lines = Stream.concat(older.stream(), newer.get().stream()).toList();
        }
        return lines;
    }

    void send(String text) {
        requireTitle();
        String draft = screen.composer().getDraft();
        boolean entered = !draft.isEmpty() && Labels.alike(draft, text, MOST_MISREAD_IN_DRAFT);
        if (!entered) {
            enter(text);
            requireTitle();
        }
        String typed = screen.composer().getDraft();
        ToolReply reply = call("tap", sendControl());
        if (reply.getScreen() == ToolReply.Screen.UNCHANGED
                || (!typed.isEmpty()
                        && ViewRows.readAlike(typed, screen.composer().getDraft()))) {
            throw new Problem("Its Send button did nothing.");
        }
    }

    /** Out of the thread, or the next message would be marked as read and bring no badge. */
    void leaveThread() {
        for (int step = 0; step < 2 && screen.isTitled(thread.name()); step++) {
            call("go_back", Map.of());
        }
        backOnList = !screen.entries(thread.name()).isEmpty();
    }

    /** After {@link #leaveThread}: whether the list shows another last message than when the thread was opened. */
    boolean changedWhileOpen() {
        String preview = screen.preview(thread.name());
        return !preview.isEmpty() && !ViewRows.readAlike(preview, previewAtOpening);
    }

    void goHome() {
        tryCall("home_screen", Map.of());
    }

    /** As it is if the phone can type or paste it, and otherwise as far as the keys can make it. */
    private void enter(String text) {
        ToolReply reply = type(text);
        String plain = TypableText.of(text);
        if (reply.getFailed() && !plain.isEmpty() && !plain.equals(text)) {
            call("peek", Map.of());
            requireTitle();
            reply = type(plain);
        }
        if (reply.getFailed()) {
            throw new Problem("An answer could not be entered. " + reply.getReport());
        }
    }

    /** In place of any draft, such as what a try that broke off left behind. */
    private ToolReply type(String text) {
        boolean hasDraft = !screen.composer().getDraft().isEmpty();
        ToolReply reply = tryCall(
                "type_text",
                Map.of("text", text, "bbox", ViewRows.edges(screen.composer().getField()), "replace", hasDraft));
        Matcher next = NEXT_PART.matcher(reply.getReport());
        while (reply.getFailed() && next.find()) {
            reply = tryCall("type_text", Map.of("text", text, "skip", Integer.parseInt(next.group(1))));
            next = NEXT_PART.matcher(reply.getReport());
        }
        return reply;
    }

    /** An app that has none of its own makes it the keyboard's Enter key. */
    private Map<String, ?> sendControl() {
        if (screen.composer().hasSend()) {
            return at(screen.composer().getSend());
        }
        KeyMap keyboard = screen.view().getScreen().getKeyboard();
        if (!keyboard.hasEnter()) {
            throw new Problem("Its Send button could not be found.");
        }
        return Map.of(
                "bbox", List.of(keyboard.getEnter().getX(), keyboard.getEnter().getY()));
    }

    private List<BubbleLine> lines() {
        requireTitle();
        return screen.lines();
    }

    private void requireTitle() {
        // A banner covers the title for a few seconds.
        if (!screen.isTitled(thread.name())) {
            tryCall("wait_for", Map.of("text", thread.name(), "timeout_s", 10));
        }
        if (!screen.isTitled(thread.name())) {
            throw new Problem("Its title is no longer on the screen.");
        }
    }

    /** Whether anything moved. */
    private boolean scroll(String direction) {
        requireTitle();
        // Among the messages, also when a keyboard has pushed the composer up.
        List<Double> middle = List.of(0.5, 0.55 * screen.composer().getField().getTop());
        return call("swipe", Map.of("bbox", middle, "direction", direction, "speed", "slow"))
                        .getScreen()
                != ToolReply.Screen.UNCHANGED;
    }

    private ToolReply call(String tool, Map<String, ?> arguments) {
        ToolReply reply = tryCall(tool, arguments);
        if (reply.getFailed() || !reply.hasView()) {
            throw new Problem(reply.getReport());
        }
        return reply;
    }

    private ToolReply tryCall(String tool, Map<String, ?> arguments) {
        ToolReply reply = phone.callWithoutPicture(tool, arguments);
        screen = new ThreadView(reply.getView());
        return reply;
    }

    private static Map<String, ?> on(Element row) {
        return Map.of("element", row.getId());
    }

    private static Map<String, ?> at(Box box) {
        return Map.of("bbox", ViewRows.edges(box));
    }
}
