package io.physiclaw.vision.landmark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds where a shape fits a picture best: on a coarse grid, then to a fraction of a pixel. */
public final class ShapeSearch {
    private static final int GRID_PX = 2;
    private static final int GLANCE_EDGES = 64;
    private static final double WORTH_MORE_THAN_A_GLANCE = 0.08;
    private static final int CANDIDATES = 5;
    private static final double SAME_PLACE_PX = 6;
    private static final double FINEST_STEP_PX = 0.25;
    private static final int MOVES_PER_STEP = 3;
    /** With less than this in sight a shape's score falls, since a few edges fit almost anything. */
    private static final double ENOUGH_IN_SIGHT = 0.6;

    /** How far from the picture's centre, and from a turn, the shape may be. */
    public record Range(double shiftPx, double turnRadians, double turnEitherWayRadians) {}

    /**
     * @param x from the picture's centre, as is {@code y}
     * @param score about 1 if every edge is there, and 0 in clutter
     */
    public record Fit(double x, double y, double turnRadians, double score) {
        private boolean isNear(Fit other) {
            return Math.hypot(x - other.x, y - other.y) < SAME_PLACE_PX;
        }
    }

    /** @param rivalScore of the best fit elsewhere */
    public record Match(Fit best, double rivalScore) {}

    private final EdgeField field;
    private final Shape shape;
    private final Range range;
    private final double leastWeight;
    private final double radiusPx;

    private ShapeSearch(EdgeField field, Shape shape, Range range) {
        this.field = field;
        this.shape = shape;
        this.range = range;
        leastWeight = ENOUGH_IN_SIGHT * shape.weight();
        radiusPx = Math.max(1, shape.radiusPx());
    }

    public static Match find(EdgeField field, Shape shape, Range range) {
        return new ShapeSearch(field, shape, range).find();
    }

    private Match find() {
        List<Fit> rough = new ArrayList<>();
        int turns = (int) Math.ceil(range.turnEitherWayRadians * radiusPx / GRID_PX);
        for (int turn = -turns; turn <= turns; turn++) {
            scan(range.turnRadians + turn * GRID_PX / radiusPx, rough);
        }
        List<Fit> fits = new ArrayList<>();
        while (fits.size() < CANDIDATES && !rough.isEmpty()) {
            Fit next = bestOf(rough);
            rough.removeIf(next::isNear);
            fits.add(refined(next));
        }
        Fit best = bestOf(fits);
        fits.removeIf(best::isNear);
        return new Match(best, bestOf(fits).score);
    }

    private static Fit bestOf(List<Fit> fits) {
        return fits.stream().max(Comparator.comparingDouble(Fit::score)).orElse(new Fit(0, 0, 0, 0));
    }

    private void scan(double turn, List<Fit> promising) {
        Edge[] edges = shape.turned(turn);
        var columns = new int[edges.length];
        var rows = new int[edges.length];
        for (int i = 0; i < edges.length; i++) {
            columns[i] = Math.round(edges[i].x() + (field.width() - 1) / 2f);
            rows[i] = Math.round(edges[i].y() + (field.height() - 1) / 2f);
        }
        int across = (int) Math.min(range.shiftPx, field.width() / 2.0) / GRID_PX * GRID_PX;
        int down = (int) Math.min(range.shiftPx, field.height() / 2.0) / GRID_PX * GRID_PX;
        for (int y = -down; y <= down; y += GRID_PX) {
            for (int x = -across; x <= across; x += GRID_PX) {
                double score = roughScore(edges, columns, rows, x, y);
                if (score > 0) {
                    promising.add(new Fit(x, y, turn, score));
                }
            }
        }
    }

    private double roughScore(Edge[] edges, int[] columns, int[] rows, int x, int y) {
        float sum = 0;
        float weight = 0;
        for (int i = 0; i < edges.length; i++) {
            if (i == GLANCE_EDGES && sum < WORTH_MORE_THAN_A_GLANCE * leastWeight * i / edges.length) {
                return 0;
            }
            int pixel = field.pixelAt(columns[i] + x, rows[i] + y);
            if (pixel >= 0) {
                sum += field.agreement(pixel, edges[i]);
                weight += edges[i].weight();
            }
        }
        return sum / Math.max(weight, leastWeight);
    }

    private Fit refined(Fit rough) {
        Fit best = fitAt(rough.x, rough.y, rough.turnRadians);
        for (double step = GRID_PX / 2.0; step >= FINEST_STEP_PX; step /= 2) {
            for (int move = 0; move < MOVES_PER_STEP; move++) {
                Fit next = bestOf(neighbours(best, step));
                if (next.score <= best.score) {
                    break;
                }
                best = next;
            }
        }
        // Interpolated scores cling to whole pixels, so the summit is read off the slopes on either side.
        double turn = best.turnRadians;
        return new Fit(
                best.x + summit(fitAt(best.x - 1, best.y, turn), best, fitAt(best.x + 1, best.y, turn)),
                best.y + summit(fitAt(best.x, best.y - 1, turn), best, fitAt(best.x, best.y + 1, turn)),
                turn,
                best.score);
    }

    private static double summit(Fit before, Fit top, Fit after) {
        boolean peaks = top.score > Math.max(before.score, after.score);
        return peaks ? (after.score - before.score) / (2 * (2 * top.score - before.score - after.score)) : 0;
    }

    private List<Fit> neighbours(Fit fit, double stepPx) {
        List<Fit> neighbours = new ArrayList<>();
        for (double step : new double[] {-stepPx, stepPx}) {
            neighbours.add(fitAt(fit.x + step, fit.y, fit.turnRadians));
            neighbours.add(fitAt(fit.x, fit.y + step, fit.turnRadians));
            if (range.turnEitherWayRadians > 0) {
                neighbours.add(fitAt(fit.x, fit.y, fit.turnRadians + step / radiusPx));
            }
        }
        return neighbours;
    }

    private Fit fitAt(double x, double y, double turn) {
        double sum = 0;
        double weight = 0;
        for (Edge edge : shape.turned(turn)) {
            double column = x + edge.x() + (field.width() - 1) / 2.0;
            double row = y + edge.y() + (field.height() - 1) / 2.0;
            int pixel = field.pixelAt((int) Math.floor(column), (int) Math.floor(row));
            if (pixel >= 0) {
                sum += field.agreement(pixel, column - Math.floor(column), row - Math.floor(row), edge);
                weight += edge.weight();
            }
        }
        return new Fit(x, y, turn, sum / Math.max(weight, leastWeight));
    }
}
