package io.physiclaw.simulator.ui;

import java.awt.Color;
import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Text that can be edited. An app keeps one for as long as its text should last. */
public final class TextField implements Editor {
    public static final double LINE = 23;
    private static final Color PLACEHOLDER = new Color(0xA0A0A6);
    private static final Color SELECTION = new Color(10, 108, 240, 75);

    private final String placeholder;
    private String before = "";
    private String after = "";
    private String selection = "";
    private @Nullable Runnable submit;

    public TextField(String placeholder) {
        this.placeholder = placeholder;
    }

    /** Its Enter adds no line. */
    public static TextField forSearch(String placeholder) {
        var field = new TextField(placeholder);
        field.onEnter(() -> {});
        return field;
    }

    public void onEnter(Runnable action) {
        submit = action;
    }

    @Override
    public boolean prose() {
        return submit == null;
    }

    @Override
    public void enter() {
        if (submit == null) {
            insert("\n");
        } else {
            submit.run();
        }
    }

    public String text() {
        return before + selection + after;
    }

    public void clear() {
        before = "";
        selection = "";
        after = "";
    }

    public String selection() {
        return selection;
    }

    public void selectAll() {
        select(0, text().length());
    }

    /** The word that the cursor is in or after. */
    public void selectWord() {
        String text = text();
        BreakIterator words = BreakIterator.getWordInstance(Locale.ROOT);
        words.setText(text);
        int start = Math.max(0, words.preceding(before.stripTrailing().length()));
        select(start, Math.max(start, words.following(start)));
    }

    @Override
    public String beforeCursor() {
        return before;
    }

    @Override
    public void insert(String text) {
        selection = "";
        before += text;
    }

    @Override
    public void backspace() {
        if (!selection.isEmpty()) {
            selection = "";
        } else if (!before.isEmpty()) {
            before = before.substring(0, before.offsetByCodePoints(before.length(), -1));
        }
    }

    public double heightIn(double width) {
        return Style.BODY.wrapped(text(), width).size() * LINE;
    }

    /**
     * @param box shows the last lines, if it cannot hold them all
     * @param target where a press counts as one on this field
     */
    public void layOut(Page page, Layer layer, Box box, Box target) {
        Navigator system = page.navigator();
        List<String> lines = Style.BODY.wrapped(text(), box.width());
        int hidden = Math.max(0, lines.size() - (int) Math.round(box.height() / LINE));
        Box firstLine = box.topPart(LINE).shifted(0, -hidden * LINE);
        if (!selection.isEmpty()) {
            highlight(layer, lines, firstLine, hidden);
        } else if (system.hasFocus(this)) {
            page.cursor(layer, cursor(lines, firstLine));
        }
        if (text().isEmpty()) {
            layer.text(placeholder, firstLine.inset(3, 0), Style.BODY.in(PLACEHOLDER));
        }
        layer.lines(lines.subList(hidden, lines.size()), box.topPart(LINE), Style.BODY.in(page.ink()));
        layer.at(Press.TAP, target, point -> enterAt(point, lines, firstLine, system));
        for (Press press : List.of(Press.DOUBLE_TAP, Press.LONG_PRESS)) {
            layer.at(press, target, point -> {
                boolean onWords = enterAt(point, lines, firstLine, system);
                Box anchor = cursor(lines, firstLine);
                if (onWords && (press == Press.DOUBLE_TAP || !system.ios())) {
                    selectWord();
                }
                if (onWords || press == Press.LONG_PRESS) {
                    system.offerEditMenu(this, anchor);
                }
            });
        }
    }

    private void highlight(Layer layer, List<String> lines, Box firstLine, int hidden) {
        int start = before.length();
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            int from = Math.max(0, start);
            int to = Math.min(line.length(), start + selection.length());
            if (row >= hidden && from < to) {
                Box span = firstLine.leftPart(
                        Style.BODY.widthOf(line.substring(from, to).replace("\n", "")));
                layer.fill(span.shifted(Style.BODY.widthOf(line.substring(0, from)), row * LINE), 0, SELECTION);
            }
            start -= line.length();
        }
    }

    private Box cursor(List<String> lines, Box firstLine) {
        int row = 0;
        int column = before.length();
        while (row < lines.size() - 1 && column >= lines.get(row).length()) {
            column -= lines.get(row++).length();
        }
        return firstLine.leftPart(2).shifted(Style.BODY.widthOf(lines.get(row).substring(0, column)), row * LINE);
    }

    /** Puts the cursor at the end of the word that was pressed, or of the text. Returns whether a word was pressed. */
    private boolean enterAt(Point point, List<String> lines, Box firstLine, Navigator system) {
        int row = (int) Math.max(0, (point.y() - firstLine.y()) / LINE);
        int index = text().length();
        boolean onWords = false;
        if (row < lines.size()) {
            String line = lines.get(row).replace("\n", "");
            int column = Style.BODY.lengthWithin(line, point.x() - firstLine.x());
            int space = line.indexOf(' ', column);
            index = String.join("", lines.subList(0, row)).length() + (space < 0 ? line.length() : space);
            onWords = column < line.length();
        }
        select(index, index);
        system.focus(this);
        return onWords;
    }

    private void select(int start, int end) {
        String text = text();
        before = text.substring(0, start);
        selection = text.substring(start, end);
        after = text.substring(end);
    }
}
