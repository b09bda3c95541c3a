package io.physiclaw.vision.layout;

import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.opencv.core.Rect;

/**
 * Finds the smallest rectangle, square or rounded, around each piece of text. It follows straight edges and does not
 * fill regions, because a fill leaks through the first gap that glare leaves.
 */
final class SurfaceFinder {
    private static final double LEAST_SUPPORT = 0.8;
    private static final double LEAST_SIDE_SUPPORT = 0.6;
    private static final int EDGES_TRIED = 3;
    private static final int EDGE_WIDTH_PX = 2;
    private static final int WIDEST_GAP_PX = 6;
    private static final int LARGEST_RADIUS_PX = 28;
    private static final double SAME = 0.8;

    private final EdgeMap edges;

    SurfaceFinder(EdgeMap edges) {
        this.edges = edges;
    }

    List<Surface> around(List<Element> text) {
        List<Surface> found = new ArrayList<>();
        for (Element row : text) {
            around(edges.pixels(row.box()))
                    .map(area -> new Surface(edges.box(area), edges.fill(area)))
                    .filter(surface ->
                            found.stream().noneMatch(other -> other.box().intersectionOverUnion(surface.box()) > SAME))
                    .ifPresent(found::add);
        }
        return found;
    }

    private Optional<Rect> around(Rect seed) {
        List<Integer> bottoms = levelEdges(seed, seed.y + seed.height, 1);
        return levelEdges(seed, seed.y - 1, -1).stream()
                .flatMap(top -> bottoms.stream().flatMap(bottom -> between(seed, top, bottom).stream()))
                .min(Comparator.comparingDouble(Rect::area));
    }

    /** The nearest edges above or below that run the seed's length. The screen's own border is one. */
    private List<Integer> levelEdges(Rect seed, int from, int direction) {
        // The corners of a tight surface curve away over the ends of its text.
        int left = seed.x + seed.width / 8;
        int right = seed.x + seed.width - seed.width / 8;
        List<Integer> found = new ArrayList<>();
        for (int y = from; found.size() < EDGES_TRIED && y >= 0 && y < edges.height; y += direction) {
            if (y == 0 || y == edges.height - 1) {
                found.add(y);
            } else if (edges.level.support(y, left, right) >= LEAST_SUPPORT) {
                y = strongest(edges.level, y, direction, left, right);
                found.add(Math.max(0, Math.min(edges.height - 1, y)));
                y += direction * 2 * EDGE_WIDTH_PX;
            }
        }
        return found;
    }

    private Optional<Rect> between(Rect seed, int top, int bottom) {
        OptionalInt left = side(seed, top, bottom, -1);
        OptionalInt right = left.isEmpty() ? left : side(seed, top, bottom, 1);
        return right.isEmpty()
                ? Optional.empty()
                : Optional.of(new Rect(left.getAsInt(), top, right.getAsInt() - left.getAsInt() + 1, bottom - top + 1));
    }

    /** Follows the top and the bottom outward, to an upright edge that joins them or to where they curve away. */
    private OptionalInt side(Rect seed, int top, int bottom, int direction) {
        int beyondSeed = direction < 0 ? seed.x : seed.x + seed.width - 1;
        int gap = 0;
        int x = seed.x + seed.width / 2;
        for (; x > 0 && x < edges.width - 1; x += direction) {
            gap = runsAt(top, x) && runsAt(bottom, x) ? 0 : gap + 1;
            if (gap > WIDEST_GAP_PX) {
                return roundedSide(x - gap * direction, beyondSeed, top, bottom, direction);
            }
            if ((x - beyondSeed) * direction > 0 && edges.upright.support(x, top, bottom) >= LEAST_SUPPORT) {
                return OptionalInt.of(inPicture(strongest(edges.upright, x, direction, top, bottom)));
            }
        }
        return OptionalInt.of(inPicture(x));
    }

    private OptionalInt roundedSide(int cornerX, int beyondSeed, int top, int bottom, int direction) {
        int radius = Math.min(LARGEST_RADIUS_PX, (bottom - top) / 2);
        int from = top + radius * 2 / 3;
        int to = bottom - radius * 2 / 3;
        return IntStream.rangeClosed(-WIDEST_GAP_PX, radius + EDGE_WIDTH_PX)
                .map(step -> cornerX + step * direction)
                .filter(x -> (x - beyondSeed) * direction > 0 && x == inPicture(x))
                .filter(x -> edges.upright.support(x, from, to) >= LEAST_SIDE_SUPPORT)
                .boxed()
                .max(Comparator.comparingDouble(x -> edges.upright.meanStrength(x, from, to)))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    private boolean runsAt(int y, int x) {
        return y == 0 || y == edges.height - 1 || edges.level.has(y, x);
    }

    private int inPicture(int x) {
        return Math.max(0, Math.min(edges.width - 1, x));
    }

    /** An edge is first met at its foot. */
    private static int strongest(EdgeMap.Lines lines, int first, int direction, int from, int to) {
        return IntStream.rangeClosed(0, 2 * EDGE_WIDTH_PX)
                .mapToObj(step -> first + step * direction)
                .max(Comparator.comparingDouble(line -> lines.meanStrength(line, from, to)))
                .orElseThrow();
    }
}
