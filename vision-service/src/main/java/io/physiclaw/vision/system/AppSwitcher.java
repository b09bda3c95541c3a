package io.physiclaw.vision.system;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Knows an app switcher by its cards: each is a whole screen made small, and there is little else. */
public final class AppSwitcher {
    private static final double SHORTEST_CARD = 0.28;
    private static final double TALLEST_CARD = 0.82;

    /** The next card may hide the side of one, and some launchers crop the bars off. */
    private static final double LEAST_WIDTH_FOR_HEIGHT = 0.55;

    private static final double MOST_WIDTH_FOR_HEIGHT = 1.25;

    /** Above the cards are their apps' names, and below them a few commands. */
    private static final int MOST_ROWS_AROUND = 6;

    private static final double WIDEST_ROW_AROUND = 0.4;

    private static final double HEADING_REACH = 0.06;

    /** In widths of the screen. */
    private static final double TALLEST_PRINT = 0.03;

    /** In widths of the screen too. */
    private static final double SMALLEST_ALERT_PRINT = 0.037;

    private static final Box ALERT_CENTRES = new Box(0.48, 0.33, 0.52, 0.67);
    private static final int FEWEST_ALERT_ROWS = 2;

    private AppSwitcher() {}

    /** An alert is as wide as a card, which swallows its outline. But its centred words have not been made small. */
    public static Optional<Box> alertIn(Layout layout) {
        List<Box> rows = layout.textIn(ALERT_CENTRES).stream()
                .filter(row -> row.box().height() / layout.aspect() >= SMALLEST_ALERT_PRINT)
                .map(Element::box)
                .toList();
        return rows.stream().reduce(Box::union).filter(any -> rows.size() >= FEWEST_ALERT_ROWS);
    }

    public static boolean fills(Layout layout) {
        List<Box> cards = layout.panels().stream().filter(AppSwitcher::isCard).toList();
        if (cards.isEmpty()) {
            return false;
        }
        Box band = cards.stream().reduce(Box::union).orElseThrow();
        List<Box> around = layout.text().stream()
                .map(Element::box)
                .filter(row -> row.bottom() < band.top() || row.top() > band.bottom())
                .toList();
        return band.top() < 0.5
                && band.bottom() > 0.6
                && around.size() <= MOST_ROWS_AROUND
                && around.stream().allMatch(row -> row.width() <= WIDEST_ROW_AROUND)
                && cards.stream().anyMatch(card -> isHeaded(card, layout) && hasSmallPrint(card, layout));
    }

    private static boolean isCard(Box panel) {
        double shape = panel.width() / panel.height();
        return panel.height() >= SHORTEST_CARD
                && Math.max(panel.height(), panel.width()) <= TALLEST_CARD
                && shape >= LEAST_WIDTH_FOR_HEIGHT
                && shape <= MOST_WIDTH_FOR_HEIGHT;
    }

    /** A dialog of the same shape has text of the usual size. */
    private static boolean hasSmallPrint(Box card, Layout layout) {
        double[] heights = layout.textIn(card).stream()
                .mapToDouble(row -> row.box().height() / layout.aspect())
                .toArray();
        return heights.length > 0 && Quantiles.quartiles().index(1).compute(heights) <= TALLEST_PRINT;
    }

    /** Every launcher puts the app's icon or name there. */
    private static boolean isHeaded(Box card, Layout layout) {
        var above = new Box(card.left(), card.top() - HEADING_REACH, card.right(), card.top());
        return Stream.concat(layout.icons().stream(), layout.text().stream())
                .anyMatch(element -> above.holdsCentreOf(element.box()));
    }
}
