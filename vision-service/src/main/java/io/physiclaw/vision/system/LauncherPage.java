package io.physiclaw.vision.system;

import static java.util.stream.Collectors.joining;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A page of the home screen, or an app drawer: large icons of one size, on a grid, and few words but their captions. */
public record LauncherPage(List<App> apps) {
    // Lengths across are in widths of the screen.
    private static final double SMALLEST_ICON = 0.095;
    private static final double LARGEST_ICON = 0.22;
    private static final double MOST_STRETCH = 1.35;

    // These are in sides of an icon.
    private static final double OFF_CENTRE = 0.25;
    private static final double WIDEST_CAPTION = 1.9;
    private static final double CAPTION_REACH = 0.75;

    private static final int FEWEST_APPS = 2;
    private static final double DOCK_STARTS = 0.76;
    private static final int FEWEST_IN_DOCK = 3;
    private static final int FEWEST_IN_DRAWER = 8;
    private static final double LEAST_SHARE_OF_CAPTIONS = 0.75;

    /** Widgets have words too. */
    private static final int MOST_WORDS_PER_APP = 2;

    /** @param name its caption, or empty */
    public record App(String name, Box icon) {
        public Box withCaption() {
            return icon.union(captionArea(icon));
        }
    }

    /** @param readLine reads the words in a box afresh */
    public static Optional<LauncherPage> in(Layout layout, Function<Box, String> readLine) {
        List<Box> icons = layout.icons().stream()
                .map(Element::box)
                .filter(box -> isAppSized(box, layout.aspect()))
                .toList();
        if (icons.size() < FEWEST_APPS || layout.dialog().isPresent()) {
            return Optional.empty();
        }
        double side = Quantiles.median().compute(icons.stream().map(Box::width).toList());
        List<Box> tiles =
                icons.stream().map(icon -> square(icon, side, layout.aspect())).toList();
        if (!isLauncher(layout, tiles)) {
            return Optional.empty();
        }
        return Optional.of(new LauncherPage(withUnseen(tiles, layout).stream()
                .map(tile -> new App(caption(tile, layout, readLine), tile))
                .toList()));
    }

    /** An app's own grid of icons stands among other words, and above a tab bar rather than a dock. */
    private static boolean isLauncher(Layout layout, List<Box> tiles) {
        List<Box> words = layout.text().stream()
                .map(Element::box)
                .filter(row -> tiles.stream().noneMatch(tile -> tile.holdsCentreOf(row)))
                .filter(row -> layout.overlay()
                        .filter(banner -> banner.box().holdsCentreOf(row))
                        .isEmpty())
                .toList();
        long captions = words.stream()
                .filter(row -> tiles.stream().anyMatch(tile -> captionArea(tile).holdsCentreOf(row)))
                .count();
        long captioned = tiles.stream()
                .filter(tile -> !linesUnder(tile, layout).isEmpty())
                .count();
        double leastShare = captioned >= FEWEST_IN_DRAWER ? LEAST_SHARE_OF_CAPTIONS : 1;
        if (captioned >= FEWEST_APPS && captions >= leastShare * words.size()) {
            return true;
        }
        Box lowest = tiles.stream().max(Comparator.comparingDouble(Box::top)).orElseThrow();
        List<Box> dock = tiles.stream().filter(lowest::sharesLineWith).toList();
        Box span = dock.stream().reduce(Box::union).orElseThrow();
        long under = words.stream()
                .filter(row -> row.top() > captionArea(lowest).bottom())
                .count();
        return lowest.centre().y() > DOCK_STARTS
                && dock.size() >= FEWEST_IN_DOCK
                && span.width() > 0.5
                && words.size() - captions <= (long) MOST_WORDS_PER_APP * tiles.size()
                // A search box may stand under the dock.
                && (captioned > 0 ? under <= 1 : under == 0 && dock.size() > FEWEST_IN_DOCK);
    }

    /** An icon that is all words, or that fades into the wallpaper, is missed. Its caption still stands on the grid. */
    private static List<Box> withUnseen(List<Box> tiles, Layout layout) {
        List<Box> all = new ArrayList<>(tiles);
        for (Box row : tiles) {
            for (Box column : tiles) {
                var cell = new Box(column.left(), row.top(), column.right(), row.bottom());
                if (all.stream().noneMatch(tile -> tile.sharedArea(cell) > 0)
                        && linesUnder(cell, layout).stream().anyMatch(line -> fits(line.box(), cell))) {
                    all.add(cell);
                }
            }
        }
        return all;
    }

    /** Long captions nearly touch, and are then read as one line. */
    private static String caption(Box tile, Layout layout, Function<Box, String> readLine) {
        return linesUnder(tile, layout).stream()
                .map(line -> fits(line.box(), tile) ? line.label() : readLine.apply(ownPart(line.box(), tile, layout)))
                .collect(joining(" "))
                .strip();
    }

    private static Box ownPart(Box line, Box tile, Layout layout) {
        double centre = tile.centre().x();
        double pitch = layout.icons().stream()
                .map(Element::box)
                .filter(tile::sharesLineWith)
                .mapToDouble(other -> Math.abs(other.centre().x() - centre))
                .filter(distance -> distance > tile.width())
                .min()
                .orElse(WIDEST_CAPTION * tile.width());
        return new Box(
                Math.max(line.left(), centre - pitch / 2),
                line.top(),
                Math.min(line.right(), centre + pitch / 2),
                line.bottom());
    }

    private static List<Element> linesUnder(Box tile, Layout layout) {
        Box area = captionArea(tile);
        return layout.text().stream()
                .filter(row -> row.box().centre().y() > area.top()
                        && row.box().centre().y() < area.bottom()
                        && row.box().left() < tile.centre().x()
                        && row.box().right() > tile.centre().x()
                        && row.box().height() < tile.height() / 2)
                .filter(row -> layout.icons().stream()
                        .noneMatch(icon -> icon.box().sharedArea(row.box())
                                > 0.9 * row.box().area()))
                .toList();
    }

    private static boolean fits(Box line, Box tile) {
        return line.width() <= WIDEST_CAPTION * tile.width()
                && Math.abs(line.centre().x() - tile.centre().x()) <= OFF_CENTRE * tile.width();
    }

    private static Box captionArea(Box tile) {
        return new Box(
                tile.left() - tile.width() / 2,
                tile.bottom(),
                tile.right() + tile.width() / 2,
                tile.bottom() + CAPTION_REACH * tile.height());
    }

    private static boolean isAppSized(Box icon, double aspect) {
        double height = icon.height() / aspect;
        return Math.min(icon.width(), height) >= SMALLEST_ICON
                && Math.max(icon.width(), height)
                        <= Math.min(LARGEST_ICON, MOST_STRETCH * Math.min(icon.width(), height));
    }

    private static Box square(Box icon, double side, double aspect) {
        return icon.grown((side - icon.width()) / 2, (side * aspect - icon.height()) / 2);
    }
}
