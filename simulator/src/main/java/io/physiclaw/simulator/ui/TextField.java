package io.physiclaw.simulator.ui;

import java.awt.Color;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Text that can be edited. An app keeps one for as long as its text should last. */
public final class TextField implements Editor {
    public static final double LINE = 23;
    private static final Color PLACEHOLDER = new Color(0xA0A0A6);
    private static final Color SELECTION = new Color(10, 108, 240, 75);

    private final String placeholder;
    private String before = "";
    private String after = "";
    private boolean selected;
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
        return before + after;
    }

    public void clear() {
        before = "";
        after = "";
        selected = false;
    }

    public boolean selected() {
        return selected;
    }

    public void selectAll() {
        selected = !text().isEmpty();
    }

    @Override
    public String beforeCursor() {
        return selected ? "" : before;
    }

    @Override
    public void insert(String text) {
        if (selected) {
            clear();
        }
        before += text;
    }

    @Override
    public void backspace() {
        if (selected) {
            clear();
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
        if (selected) {
            layer.fill(box.topPart((lines.size() - hidden) * LINE), 0, SELECTION);
        } else if (system.hasFocus(this)) {
            page.cursor(layer, cursor(lines, firstLine));
        }
        if (text().isEmpty()) {
            layer.text(placeholder, firstLine.inset(3, 0), Style.BODY.in(PLACEHOLDER));
        }
        layer.lines(lines.subList(hidden, lines.size()), box.topPart(LINE), Style.BODY.in(page.ink()));
        Consumer<Point> enter = point -> {
            moveCursor(lines, firstLine, point);
            system.focus(this);
        };
        layer.at(Press.TAP, target, enter);
        layer.at(Press.LONG_PRESS, target, enter.andThen(any -> system.offerEditMenu(this, cursor(lines, firstLine))));
    }

    private Box cursor(List<String> lines, Box firstLine) {
        int row = 0;
        int column = before.length();
        while (row < lines.size() - 1 && column >= lines.get(row).length()) {
            column -= lines.get(row++).length();
        }
        return firstLine.leftPart(2).shifted(Style.BODY.widthOf(lines.get(row).substring(0, column)), row * LINE);
    }

    /** To the end of the word that was pressed, or of the text if the press was below it. */
    private void moveCursor(List<String> lines, Box firstLine, Point point) {
        String text = text();
        int row = (int) Math.max(0, (point.y() - firstLine.y()) / LINE);
        int index = text.length();
        if (row < lines.size()) {
            String line = lines.get(row).replace("\n", "");
            int column = Style.BODY.lengthWithin(line, point.x() - firstLine.x());
            int space = line.indexOf(' ', column);
            index = String.join("", lines.subList(0, row)).length() + (space < 0 ? line.length() : space);
        }
        before = text.substring(0, index);
        after = text.substring(index);
        selected = false;
    }
}
