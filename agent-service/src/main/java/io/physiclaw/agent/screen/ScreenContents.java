package io.physiclaw.agent.screen;

import com.google.common.collect.Streams;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The contents of a screen on which a step may depend: each word below the status bar and each switch's state, with
 * their positions.
 */
public record ScreenContents(List<Item> items) {
    private static final Pattern STATE = Pattern.compile("(switch|checkbox|radio) (on|off)");
    private static final double SURE = 0.95;
    private static final double SAME_HEIGHT = 0.008;
    private static final double SAME_SIDE = 0.03;

    /** One letter in twelve, so that "on" never passes for "off". */
    private static final double MOST_MISREAD = 0.085;

    /** @param sure whether a second reading would be sure to have it too */
    record Item(String label, double x, double y, boolean sure) {
        boolean isSameAs(Item other) {
            return Math.abs(x - other.x) <= SAME_SIDE
                    && Math.abs(y - other.y) <= SAME_HEIGHT
                    && ViewRows.sameDigits(label, other.label)
                    && Labels.alike(label, other.label, MOST_MISREAD);
        }
    }

    public static ScreenContents of(View view) {
        return new ScreenContents(Streams.concat(
                        ViewRows.ofPage(view).stream()
                                .filter(row -> !row.getFolded())
                                .map(row -> item(row, isSure(row))),
                        view.getIconsList().stream()
                                .filter(icon -> STATE.matcher(icon.getLabel()).matches())
                                .map(icon -> item(icon, true)))
                .toList());
    }

    /** A screen with nothing sure on it is like no other. */
    public boolean isSameAs(ScreenContents other) {
        return items.stream().anyMatch(Item::sure) && isIn(other) && other.isIn(this);
    }

    private boolean isIn(ScreenContents other) {
        return items.stream()
                .filter(Item::sure)
                .allMatch(item -> other.items.stream().anyMatch(item::isSameAs));
    }

    /** A lone letter is often a picture that was read as one. A lone digit may be a quantity. */
    private static boolean isSure(Element row) {
        return row.getConfidence() >= SURE && !row.getLabel().matches("\\P{N}");
    }

    private static Item item(Element row, boolean sure) {
        return new Item(row.getLabel(), ViewRows.middleX(row.getBox()), ViewRows.middleY(row.getBox()), sure);
    }
}
