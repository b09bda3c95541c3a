package io.physiclaw.vision.landmark;

import io.physiclaw.vision.landmark.ShapeSearch.Fit;
import io.physiclaw.vision.landmark.ShapeSearch.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.opencv.core.Rect2d;

/** Fits one look of a shape to a picture: on a coarse grid, or to a fraction of a pixel. */
final class ShapeFitter {
    private static final int GRID_PX = 2;
    private static final int FIRST_GLANCE_EDGES = 24;
    private static final double WORTH_MORE_THAN_A_GLANCE = 0.03;
    private static final double FINEST_STEP_PX = 0.25;
    private static final int MOVES_PER_STEP = 3;

    private record Turn(double radians, List<Edge> edges) {}

    private final EdgeField field;
    private final PlacedShape look;
    private final Range range;
    private final double fullWeight;
    private final double radiusPx;
    /** How far the origin moves while a typical edge moves one pixel. */
    private final double pixel;

    private final List<Turn> turns;

    /** @param fullWeight of the thing's fullest look */
    ShapeFitter(EdgeField field, PlacedShape look, Range range, double fullWeight) {
        this.field = field;
        this.look = look;
        this.range = range;
        this.fullWeight = fullWeight;
        radiusPx = Math.max(1, look.shape().radiusPx());
        pixel = 1 / (1 + look.shape().meanParallax());
        int eitherWay = (int) Math.ceil(range.turnEitherWayRadians() * radiusPx / GRID_PX);
        turns = IntStream.rangeClosed(-eitherWay, eitherWay)
                .mapToDouble(turn -> turn * GRID_PX / radiusPx)
                .mapToObj(radians -> new Turn(radians, look.shape().turned(radians)))
                .toList();
    }

    double squaredDistanceTo(double x, double y) {
        return look.squaredDistanceTo(x, y);
    }

    /** Adds the promising places of a tile. */
    void scan(Rect2d tile, List<Fit> promising) {
        double step = GRID_PX * pixel;
        for (Turn turn : turns) {
            for (double y = Math.ceil(tile.y / step) * step; y < tile.y + tile.height; y += step) {
                for (double x = Math.ceil(tile.x / step) * step; x < tile.x + tile.width; x += step) {
                    double score = roughScore(turn.edges, x, y);
                    if (score > 0) {
                        promising.add(new Fit(x, y, turn.radians, score));
                    }
                }
            }
        }
    }

    Fit refined(Fit rough) {
        Fit best = fitAt(rough.x(), rough.y(), rough.turnRadians());
        for (double step = GRID_PX / 2.0; step >= FINEST_STEP_PX; step /= 2) {
            for (int move = 0; move < MOVES_PER_STEP; move++) {
                Fit next = Fit.bestOf(neighbours(best, step));
                if (next.score() <= best.score()) {
                    break;
                }
                best = next;
            }
        }
        // Interpolated scores cling to whole pixels, so the summit is read off the slopes on either side.
        double x = best.x();
        double y = best.y();
        double turn = best.turnRadians();
        return new Fit(
                x + pixel * summit(fitAt(x - pixel, y, turn), best, fitAt(x + pixel, y, turn)),
                y + pixel * summit(fitAt(x, y - pixel, turn), best, fitAt(x, y + pixel, turn)),
                turn,
                best.score());
    }

    private double roughScore(List<Edge> edges, double x, double y) {
        float sum = 0;
        float weight = 0;
        int glance = FIRST_GLANCE_EDGES;
        for (int i = 0; i < edges.size(); i++) {
            if (i == glance) {
                if (sum < WORTH_MORE_THAN_A_GLANCE * i) {
                    return 0;
                }
                glance *= 2;
            }
            Edge edge = edges.get(i);
            int at = field.pixelAt((int) (column(edge, x) + 0.5), (int) (row(edge, y) + 0.5));
            if (at >= 0) {
                sum += field.agreement(at, edge);
                weight += edge.weight();
            }
        }
        return score(sum, weight);
    }

    /** The less is in sight, the lower it is, since a few edges fit almost anything. */
    private double score(double agreement, double weightInSight) {
        return weightInSight == 0 ? 0 : agreement / Math.sqrt(weightInSight * fullWeight);
    }

    private static double summit(Fit before, Fit top, Fit after) {
        boolean peaks = top.score() > Math.max(before.score(), after.score());
        return peaks ? (after.score() - before.score()) / (2 * (2 * top.score() - before.score() - after.score())) : 0;
    }

    private List<Fit> neighbours(Fit fit, double stepPx) {
        List<Fit> neighbours = new ArrayList<>();
        for (double step : new double[] {-stepPx, stepPx}) {
            neighbours.add(fitAt(fit.x() + step * pixel, fit.y(), fit.turnRadians()));
            neighbours.add(fitAt(fit.x(), fit.y() + step * pixel, fit.turnRadians()));
            if (range.turnEitherWayRadians() > 0) {
                neighbours.add(fitAt(fit.x(), fit.y(), fit.turnRadians() + step / radiusPx));
            }
        }
        return neighbours;
    }

    private Fit fitAt(double x, double y, double turn) {
        double sum = 0;
        double weight = 0;
        for (Edge edge : look.shape().turned(turn)) {
            double column = column(edge, x);
            double row = row(edge, y);
            int at = field.pixelAt((int) Math.floor(column), (int) Math.floor(row));
            if (at >= 0) {
                sum += field.agreement(at, column - Math.floor(column), row - Math.floor(row), edge);
                weight += edge.weight();
            }
        }
        return new Fit(x, y, turn, score(sum, weight));
    }

    private double column(Edge edge, double x) {
        return x + edge.x() + edge.parallax() * (x - look.x()) + (field.width() - 1) * 0.5;
    }

    private double row(Edge edge, double y) {
        return y + edge.y() + edge.parallax() * (y - look.y()) + (field.height() - 1) * 0.5;
    }
}
