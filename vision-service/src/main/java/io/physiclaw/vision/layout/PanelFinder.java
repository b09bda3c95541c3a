package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Rect;

/** Finds dialogs, cards and banners by their two long sides, since what is on them may have edges of its own. */
final class PanelFinder {
    private static final int SHORTEST_SIDE_PX = 24;
    private static final int WIDEST_GAP_PX = 10;
    private static final int SAME_SIDE_PX = 3;
    private static final int LARGEST_RADIUS_PX = 26;
    private static final double NARROWEST = 0.3;
    private static final int GAP_COST = 4;
    private static final double LEAST_END_SUPPORT = 0.75;
    private static final double LEAST_SHARED_LENGTH = 0.6;
    private static final int MOST_SIDES = 40;

    private record Side(int x, int top, int bottom, double boldness) {
        int length() {
            return bottom - top;
        }

        int sharedLength(Side other) {
            return Math.min(bottom, other.bottom) - Math.max(top, other.top);
        }
    }

    private PanelFinder() {}

    /** Largest first. */
    static List<Box> in(EdgeMap edges) {
        List<Side> sides = sides(edges);
        return sides.stream()
                .flatMap(left -> sides.stream()
                        .filter(right -> right.x - left.x >= NARROWEST * edges.width
                                && left.sharedLength(right)
                                        >= LEAST_SHARED_LENGTH * Math.max(left.length(), right.length()))
                        .flatMap(right -> closed(edges, left, right).stream()))
                .sorted(Comparator.comparingDouble(Rect::area).reversed())
                .map(edges::box)
                .toList();
    }

    private static List<Side> sides(EdgeMap edges) {
        List<Side> runs = new ArrayList<>();
        for (int x = 1; x < edges.width - 1; x++) {
            addRuns(edges, x, runs);
        }
        runs.sort(Comparator.comparingDouble(Side::boldness).reversed());
        List<Side> sides = new ArrayList<>();
        for (Side run : runs) {
            if (sides.size() < MOST_SIDES
                    && sides.stream()
                            .noneMatch(
                                    side -> Math.abs(side.x - run.x) <= SAME_SIDE_PX && side.sharedLength(run) > 0)) {
                sides.add(run);
            }
        }
        return sides;
    }

    /** The stretches of a column that are nearly all edge. Grain alone can make half of a dark page so. */
    private static void addRuns(EdgeMap edges, int x, List<Side> runs) {
        int top = 0;
        int bottom = 0;
        int score = 0;
        int best = 0;
        for (int y = 0; y <= edges.height; y++) {
            score += edges.upright.has(x, y) ? 1 : edges.upright.mayHave(x, y) ? 0 : -GAP_COST;
            if (score > best) {
                best = score;
                bottom = y;
            } else if (score <= 0 || score < best - GAP_COST * WIDEST_GAP_PX || y == edges.height) {
                if (best >= SHORTEST_SIDE_PX) {
                    runs.add(new Side(x, top, bottom, best * edges.upright.meanStrength(x, top, bottom)));
                }
                top = y + 1;
                score = 0;
                best = 0;
            }
        }
    }

    private static Optional<Rect> closed(EdgeMap edges, Side left, Side right) {
        int from = left.x + LARGEST_RADIUS_PX;
        int to = right.x - LARGEST_RADIUS_PX;
        return end(edges, Math.min(left.top, right.top), Math.max(left.top, right.top), -1, from, to)
                .flatMap(top -> end(
                                edges,
                                Math.max(left.bottom, right.bottom),
                                Math.min(left.bottom, right.bottom),
                                1,
                                from,
                                to)
                        .filter(bottom -> bottom - top >= SHORTEST_SIDE_PX)
                        .map(bottom -> new Rect(left.x, top, right.x - left.x, bottom - top)));
    }

    /** The strongest level edge about where the sides end, or a corner's radius beyond. */
    private static Optional<Integer> end(EdgeMap edges, int outer, int inner, int direction, int from, int to) {
        List<Integer> rows = new ArrayList<>();
        for (int y = inner - direction * WIDEST_GAP_PX; (y - outer) * direction <= LARGEST_RADIUS_PX; y += direction) {
            if (edges.level.supportInSight(y, from, to) >= LEAST_END_SUPPORT) {
                rows.add(y);
            }
        }
        return rows.stream().max(Comparator.comparingDouble(y -> edges.level.meanStrength(y, from, to)));
    }
}
