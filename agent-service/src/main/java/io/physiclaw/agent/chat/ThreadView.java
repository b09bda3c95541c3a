package io.physiclaw.agent.chat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A view of a chat app: of a thread, as vision-service read it, or of the list of threads. */
record ThreadView(View view) {
    /** Words of eight letters are tasks too, so a code keeps to the characters that codes use. */
    private static final Pattern CODE =
            Pattern.compile("(?i:[ACEFHKMNPRTWX3479]{8})|([ACEFHKMNPRTWX3479] ?){8}|\\[approval code]");

    private static final int SHORTEST_USABLE_PREVIEW = 8;

    /** In heights of an entry's name. */
    private static final double PREVIEW_DEPTH = 2.2;

    boolean isTitled(String name) {
        return Labels.sameLetters(view.getScreen().getThread().getTitle(), name);
    }

    /** In a list of threads, the rows that may open the one so named. In a thread, such a row is a message. */
    List<Element> entries(String name) {
        return view.getScreen().hasThread() ? List.of() : ViewRows.saying(view, name);
    }

    /** What a list of threads shows of the last message in the one so named. */
    String preview(String name) {
        List<String> words = new ArrayList<>();
        for (Element entry : entries(name)) {
            double top = entry.getBox().getBottom();
            double bottom = top + PREVIEW_DEPTH * (top - entry.getBox().getTop());
            view.getElementsList().stream()
                    .filter(row -> ViewRows.middleY(row.getBox()) > top && ViewRows.middleY(row.getBox()) < bottom)
                    .filter(row -> row.getBox().getLeft() < entry.getBox().getRight())
                    .forEach(row -> words.add(row.getLabel()));
        }
        return String.join(" ", words);
    }

    /** Whether the last message in view is the one that a list of threads showed, and no other in view is like it. */
    boolean endsWith(String preview) {
        String start = Labels.letters(preview);
        List<Boolean> alike = Lists.transform(
                view.getScreen().getThread().getMessagesList(),
                message -> Labels.letters(message.getText()).startsWith(start));
        return start.length() >= SHORTEST_USABLE_PREVIEW && !alike.isEmpty() && alike.indexOf(true) == alike.size() - 1;
    }

    ChatThread.Composer composer() {
        return view.getScreen().getThread().getComposer();
    }

    List<BubbleLine> lines() {
        List<BubbleLine> lines = new ArrayList<>();
        for (ChatThread.Message message : view.getScreen().getThread().getMessagesList()) {
            boolean first = true;
            String text = CODE.matcher(message.getText()).matches() ? BubbleLine.APPROVAL_CODE : message.getText();
            for (String line : Splitter.on('\n').split(text)) {
                lines.add(new BubbleLine(line, message.getIncoming(), first));
                first = false;
            }
        }
        return lines;
    }
}
