package io.physiclaw.agent.screen;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;

/** Finds and compares the rows of a view, and measures their boxes. */
public final class ViewRows {
    private static final double MOST_MISREAD = 0.25;

    private ViewRows() {}

    /** Whether they may be two readings of one text. */
    public static boolean readAlike(String one, String other) {
        return Labels.alike(one, other, MOST_MISREAD);
    }

    static boolean sameDigits(String one, String other) {
        return one.replaceAll("\\D", "").equals(other.replaceAll("\\D", ""));
    }

    /** Without the status bar's, which changes by itself. */
    public static List<Element> ofPage(View view) {
        return view.getElementsList().stream()
                .filter(row -> !holdsMiddle(view.getScreen().getStatusBar(), row.getBox()))
                .toList();
    }

    public static List<Element> saying(View view, String text) {
        return saying(view.getElementsList(), text);
    }

    /** What a gesture aimed by that text means. */
    public static List<Element> orIconsSaying(View view, String text) {
        List<Element> rows = saying(view, text);
        return rows.isEmpty() ? saying(view.getIconsList(), text) : rows;
    }

    private static List<Element> saying(List<Element> rows, String text) {
        return rows.stream()
                .filter(row -> Labels.sameLetters(row.getLabel(), text))
                .toList();
    }

    public static List<Double> edges(Box box) {
        return List.of(box.getLeft(), box.getTop(), box.getRight(), box.getBottom());
    }

    public static double middleX(Box box) {
        return (box.getLeft() + box.getRight()) / 2;
    }

    public static double middleY(Box box) {
        return (box.getTop() + box.getBottom()) / 2;
    }

    public static boolean holds(Box region, double x, double y) {
        return x >= region.getLeft() && x <= region.getRight() && y >= region.getTop() && y <= region.getBottom();
    }

    public static boolean holdsMiddle(Box region, Box other) {
        return holds(region, middleX(other), middleY(other));
    }
}
