package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a dialog from a card by the page around it: under a scrim, nothing is as bright as on the dialog. */
record OverlayFinder(EdgeMap edges, Box statusBar, List<Element> text) {
    /** iOS dims by a fifth, and Android by over half. */
    private static final double MOST_LIGHT_UNDER_SCRIM = 0.86;

    private static final double OFF_CENTRE = 0.02;
    private static final double NARROWEST_DIALOG = 0.55;
    private static final double LOWEST_DIALOG = 0.1;
    private static final double LEAST_PAGE_ABOVE_SHEET = 0.14;
    private static final double FAINTEST_SHEET_EDGE_LEVELS = 20;
    private static final double WIDEST_KEY = 0.25;
    private static final double CLEARANCE = 0.012;

    private static final double NARROWEST_BANNER = 0.85;
    private static final double HIGHEST_BANNER = 0.16;
    private static final double BANNER_BELOW_STATUS_BAR = 0.04;

    /** @param panels largest first */
    Optional<Overlay> among(List<Box> panels) {
        List<Box> centred = panels.stream()
                .filter(panel -> Math.abs(panel.centre().x() - 0.5) < OFF_CENTRE && linesOn(panel) >= 2)
                .toList();
        return centred.stream()
                .filter(panel -> panel.width() >= NARROWEST_DIALOG && panel.height() >= LOWEST_DIALOG)
                .filter(panel -> isOverScrim(panel) && !isBanner(panel))
                .min(Comparator.comparingDouble(Box::area))
                .or(this::sheet)
                .map(panel -> new Overlay(Overlay.Kind.DIALOG, panel))
                .or(() -> centred.stream()
                        .filter(this::isBanner)
                        .findFirst()
                        .map(panel -> new Overlay(Overlay.Kind.BANNER, panel)));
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
                        && isOverScrim(sheet))
                .reduce((higher, lower) -> higher);
    }

    /** What is below a dialog may be its keyboard, which is not dimmed. */
    private boolean isOverScrim(Box panel) {
        Box clear = panel.grown(CLEARANCE, CLEARANCE);
        double top = statusBar.bottom() + CLEARANCE;
        int around = edges.highlight(Stream.of(
                        new Box(0, top, 1, clear.top()),
                        new Box(0, clear.top(), clear.left(), panel.bottom()),
                        new Box(clear.right(), clear.top(), 1, panel.bottom()))
                .filter(part -> part.width() > 0 && part.height() > 0)
                .map(edges::pixels)
                .toList());
        double mostLight = MOST_LIGHT_UNDER_SCRIM * edges.highlight(List.of(edges.pixels(panel)));
        // White words are too thin to count in a large area.
        return around > 0
                && around <= mostLight
                && text.stream()
                        .map(Element::box)
                        .filter(row -> row.sharedArea(clear) == 0
                                && (row.bottom() < panel.bottom() || row.width() > WIDEST_KEY))
                        .allMatch(row -> edges.highlight(List.of(edges.pixels(row))) <= mostLight);
    }

    private boolean isBanner(Box panel) {
        return panel.width() >= NARROWEST_BANNER
                && panel.height() <= HIGHEST_BANNER
                && panel.top() <= statusBar.bottom() + BANNER_BELOW_STATUS_BAR;
    }

    private long linesOn(Box panel) {
        List<Box> rows =
                text.stream().map(Element::box).filter(panel::holdsCentreOf).toList();
        return IntStream.range(0, rows.size())
                .filter(i -> i == 0 || !rows.get(i).sharesLineWith(rows.get(i - 1)))
                .count();
    }
}
