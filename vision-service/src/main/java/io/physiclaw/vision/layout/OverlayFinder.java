package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.opencv.core.Rect;

/** Tells a dialog from a card by the page around it: under a scrim, nothing is as bright as on the dialog. */
record OverlayFinder(EdgeMap edges, Box statusBar, List<Element> text) {
    /** iOS dims by a fifth, and Android by over half. */
    private static final double MOST_LIGHT_UNDER_SCRIM = 0.86;

    /** A lamp's reflection brightens the rest of the page. */
    private static final double CLEAR_OF_GLARE = 0.8;

    private static final double MOST_LIGHT_OF_DIMMED_WORDS = 0.55;
    private static final double ALL_BUT_SPECKS = 0.998;
    private static final double OFF_CENTRE = 0.02;
    private static final double NARROWEST_DIALOG = 0.55;
    private static final double WIDEST_PANEL = 0.985;
    private static final double LOWEST_DIALOG = 0.1;
    private static final double LEAST_PAGE_ABOVE_SHEET = 0.14;
    private static final double FAINTEST_SHEET_EDGE_LEVELS = 20;
    private static final double WIDEST_KEY = 0.25;
    private static final double CLEARANCE = 0.012;

    private static final double NARROWEST_BANNER = 0.85;
    private static final double HIGHEST_BANNER = 0.16;
    private static final double BANNER_BELOW_STATUS_BAR = 0.04;

    Optional<Overlay> among(List<Box> panels) {
        List<Box> centred = panels.stream()
                .filter(panel -> Math.abs(panel.centre().x() - 0.5) < OFF_CENTRE && linesOn(panel) >= 2)
                .toList();
        return centred.stream()
                .filter(panel -> panel.width() >= NARROWEST_DIALOG
                        && panel.width() <= WIDEST_PANEL
                        && panel.height() >= LOWEST_DIALOG)
                .filter(panel -> isOverScrim(panel) && !isBanner(panel))
                .min(Comparator.comparingDouble(Box::area))
                .map(this::withFoot)
                .or(this::sheet)
                .map(panel -> new Overlay(Overlay.Kind.DIALOG, panel))
                .or(() -> centred.stream()
                        .filter(this::isBanner)
                        .max(Comparator.comparingDouble(Box::area))
                        .map(panel -> new Overlay(Overlay.Kind.BANNER, panel)));
    }

    /** A line between two of its buttons passes for a dialog's edge, but the lit part goes on below it. */
    private Box withFoot(Box panel) {
        double lit = MOST_LIGHT_UNDER_SCRIM * median(panel);
        double bottom = panel.bottom();
        while (bottom + 2 * CLEARANCE < 1) {
            var within = new Box(panel.left(), bottom + CLEARANCE / 2, panel.right(), bottom + CLEARANCE * 3 / 2);
            var beside = new Box(0, within.top(), Math.max(CLEARANCE, panel.left() - CLEARANCE), within.bottom());
            if (median(within) <= lit || median(beside) > lit) {
                break;
            }
            bottom += CLEARANCE;
        }
        return new Box(panel.left(), panel.top(), panel.right(), bottom);
    }

    /** It has no sides to be found by, so any bold edge across the screen may be its top. */
    private Optional<Box> sheet() {
        int from = edges.width / 8;
        int to = edges.width - from;
        return IntStream.range((int) ((statusBar.bottom() + LEAST_PAGE_ABOVE_SHEET) * edges.height), (int)
                        ((1 - LOWEST_DIALOG) * edges.height))
                .filter(y -> edges.level.meanStrength(y, from, to) >= FAINTEST_SHEET_EDGE_LEVELS
                        && edges.level.support(y, from, to) >= 0.9)
                .mapToObj(y -> new Box(0, (double) y / edges.height, 1, 1))
                .filter(sheet -> linesOn(sheet) >= 2
                        && text.stream().anyMatch(row -> row.box().bottom() < sheet.top())
                        && median(strip(sheet, -1)) <= MOST_LIGHT_UNDER_SCRIM * median(strip(sheet, 1))
                        && isOverScrim(sheet))
                .findFirst();
    }

    /** What is below a dialog may be its keyboard, which is not dimmed. */
    private boolean isOverScrim(Box panel) {
        Box clear = panel.grown(CLEARANCE, CLEARANCE);
        double top = statusBar.bottom() + CLEARANCE;
        List<Rect> page = Stream.of(
                        new Box(0, top, 1, clear.top()),
                        new Box(0, clear.top(), clear.left(), panel.bottom()),
                        new Box(clear.right(), clear.top(), 1, panel.bottom()))
                .filter(part -> part.width() > 0 && part.height() > 0)
                .map(edges::pixels)
                .toList();
        int full = peak(panel);
        if (page.isEmpty()
                || edges.highlight(page, CLEAR_OF_GLARE) > MOST_LIGHT_UNDER_SCRIM * full
                || median(strip(panel, -1)) > MOST_LIGHT_UNDER_SCRIM * full) {
            return false;
        }
        // White words are too thin to count in a large area.
        List<Box> words = text.stream()
                .map(Element::box)
                .filter(row ->
                        row.sharedArea(clear) == 0 && (row.bottom() < panel.bottom() || row.width() > WIDEST_KEY))
                .toList();
        return words.stream().filter(row -> isLit(row, full)).count() <= (1 - CLEAR_OF_GLARE) * words.size();
    }

    /** Thin white strokes are blurred to grey, so less light gives them away. */
    private boolean isLit(Box words, int full) {
        boolean onDark = median(words) < 0.7 * peak(words) && median(words) < 0.4 * full;
        return peak(words) > (onDark ? MOST_LIGHT_OF_DIMMED_WORDS : MOST_LIGHT_UNDER_SCRIM) * full;
    }

    /** @param side -1 for just above its top edge, and 1 for just below */
    private static Box strip(Box panel, int side) {
        double y = Math.max(CLEARANCE, panel.top() + side * CLEARANCE);
        return new Box(panel.left(), y, panel.right(), y).grown(0, CLEARANCE / 2);
    }

    private int median(Box area) {
        return edges.highlight(List.of(edges.pixels(area)), 0.5);
    }

    private int peak(Box area) {
        return edges.highlight(List.of(edges.pixels(area)), ALL_BUT_SPECKS);
    }

    private boolean isBanner(Box panel) {
        return panel.width() >= NARROWEST_BANNER
                && panel.width() <= WIDEST_PANEL
                && panel.height() <= HIGHEST_BANNER
                && panel.top() <= statusBar.bottom() + BANNER_BELOW_STATUS_BAR;
    }

    /** A lone character may be an icon that was read as one. */
    private long linesOn(Box panel) {
        List<Box> rows = text.stream()
                .filter(row -> row.label().length() > 1)
                .map(Element::box)
                .filter(panel::holdsCentreOf)
                .toList();
        return IntStream.range(0, rows.size())
                .filter(i -> i == 0 || !rows.get(i).sharesLineWith(rows.get(i - 1)))
                .count();
    }
}
