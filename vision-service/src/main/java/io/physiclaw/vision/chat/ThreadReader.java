package io.physiclaw.vision.chat;

import io.physiclaw.vision.chat.BubbleSides.Side;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.layout.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;

/** Reads a screen as chat apps lay a thread out: a header, their bubbles on the left, ours on the right, a composer. */
public final class ThreadReader {
    /** An amount that is being sent is set far larger than any message. */
    private static final double AMOUNT_SIZE = 0.065;

    /** Room for a row of suggested replies. */
    private static final int MOST_SIDE_BY_SIDE = 5;

    private static final double FAINTEST_DRAFT = 0.5;

    private static final String CURSOR = "[|Il1]";

    private final ChatPage page;
    private final ChatHeader header;
    private final ComposerBar bar;

    private ThreadReader(ChatPage page, ChatHeader header, ComposerBar bar) {
        this.page = page;
        this.header = header;
        this.bar = bar;
    }

    /** Empty if the screen is no thread, or a dialog lies over it. */
    public static Optional<ChatThread> read(Mat picture, Layout layout, Optional<Box> keyboard) {
        if (layout.overlay().filter(over -> over.kind() == Overlay.Kind.DIALOG).isPresent()) {
            return Optional.empty();
        }
        var page = new ChatPage(picture, layout, keyboard);
        Optional<ChatHeader> header =
                layout.overlay().isPresent() ? Optional.of(ChatHeader.covered(page)) : ChatHeader.of(page);
        return header.flatMap(top -> ComposerBar.of(page).flatMap(bar -> new ThreadReader(page, top, bar).read()));
    }

    private Optional<ChatThread> read() {
        List<TextLine> below = page.lines.stream()
                .filter(line -> line.box().centre().y() > header.bottom())
                .toList();
        List<TextLine> entered = entered(below);
        double end = entered.stream()
                .mapToDouble(line -> line.box().top())
                .reduce(bar.field().top(), Math::min);
        var text = new MessageText(
                page,
                below.stream().filter(line -> line.box().centre().y() < end).toList());
        List<Bubble> bubbles = text.bubbles();
        var sides = new BubbleSides(page, bubbles);
        if (text.linesSideBySide() > MOST_SIDE_BY_SIDE || showsAmount(below) || !isThread(bubbles, sides)) {
            return Optional.empty();
        }
        return Optional.of(new ChatThread(header.title(), messages(bubbles, sides), composer(entered, bubbles)));
    }

    /** The lines of the draft, whose field grows upward from its controls or to both sides of them. */
    private List<TextLine> entered(List<TextLine> lines) {
        Box field = bar.field();
        if (bar.hasHint()) {
            return List.of();
        }
        List<Paragraph> paragraphs = Paragraph.of(lines.stream()
                .filter(line -> line.box().centre().x() > field.left()
                        && line.box().centre().x() < field.right())
                .toList());
        Optional<Box> outline = bar.text().flatMap(line -> page.surfaceAround(line.box()));
        return paragraphs.stream()
                .filter(each -> each.lines().stream().anyMatch(line -> ComposerBar.isIn(field, line))
                        || outline.filter(box -> isInField(each, box)).isPresent())
                .flatMap(each -> each.lines().stream())
                .toList();
    }

    private boolean isInField(Paragraph paragraph, Box outline) {
        return outline.holdsCentreOf(paragraph.box()) && outline.top() > header.bottom() + 0.1;
    }

    private boolean showsAmount(List<TextLine> lines) {
        return lines.stream()
                .anyMatch(line -> line.hasDigit()
                        && line.size() > AMOUNT_SIZE
                        && Math.abs(line.box().centre().x() - 0.5) < 0.1);
    }

    /** The less plain the composer, the more the bubbles must show. */
    private boolean isThread(List<Bubble> bubbles, BubbleSides sides) {
        List<Bubble> sided =
                bubbles.stream().filter(each -> sides.of(each) != Side.UNKNOWN).toList();
        List<Bubble> outlined = sided.stream()
                .filter(each -> each.outline().isPresent() && !BubbleSides.isCentred(each))
                .toList();
        boolean mostlySided = 2 * sided.size() >= bubbles.size();
        boolean bothSides = sided.stream().map(sides::of).distinct().count() == 2;
        if (!bar.isPlain()) {
            return mostlySided
                    && (bar.tools().isEmpty()
                            ? bothSides && 2 * outlined.size() > bubbles.size()
                            : outlined.size() >= (bothSides ? 1 : 2));
        }
        boolean onlyForChat = bar.hasHint() || bar.tools().size() > 2 || hasEmojiButton();
        if (outlined.isEmpty() && sided.stream().noneMatch(each -> sides.hasPortrait(each, sides.of(each)))) {
            return (onlyForChat || (bar.send().isPresent() && bar.tools().size() > 1))
                    && bubbles.stream()
                            .noneMatch(each -> !sided.contains(each)
                                    && each.words().longest().hasDigit());
        }
        return mostlySided || (onlyForChat && bubbles.size() - sided.size() <= 4);
    }

    private boolean hasEmojiButton() {
        var withRowBelow = new Box(0, bar.field().top(), 1, bar.field().bottom() + 0.12);
        return page.icons.stream()
                .anyMatch(icon -> icon.label().equals("emoji") && withRowBelow.holdsCentreOf(icon.box()));
    }

    private List<ChatThread.Message> messages(List<Bubble> bubbles, BubbleSides sides) {
        List<ChatThread.Message> messages = new ArrayList<>();
        for (Bubble bubble : bubbles) {
            Side side = sides.of(bubble);
            boolean notice = side == Side.UNKNOWN
                    && (BubbleSides.isCentred(bubble) && bubble.words().lines().size() == 1);
            if (notice) {
                continue;
            }
            var message = new ChatThread.Message(
                    side == Side.IN && !header.mirrored(), bubble.words().text(), page.inFractions(bubble.box()));
            int last = messages.size() - 1;
            if (last >= 0 && messages.get(last).box().equals(message.box())) {
                ChatThread.Message start = messages.remove(last);
                message = new ChatThread.Message(
                        start.incoming() && message.incoming(), start.text() + "\n" + message.text(), start.box());
            }
            messages.add(message);
        }
        return messages;
    }

    private ChatThread.Composer composer(List<TextLine> entered, List<Bubble> bubbles) {
        boolean empty = entered.stream().allMatch(line -> line.text().matches(CURSOR))
                || isFaint(new Paragraph(entered), bubbles);
        Box field = bar.field();
        return new ChatThread.Composer(
                page.inFractions(field.grown(-field.width() / 5, -field.height() / 5)),
                empty ? "" : new Paragraph(entered).text(),
                bar.send().map(page::inFractions));
    }

    /** A hint in words that we do not know is still grey. */
    private boolean isFaint(Paragraph entered, List<Bubble> bubbles) {
        double contrast = page.colours(entered.longest().box()).contrast();
        return bubbles.stream()
                .anyMatch(each -> contrast
                        < FAINTEST_DRAFT
                                * page.colours(each.words().longest().box()).contrast());
    }
}
