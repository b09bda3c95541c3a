package io.physiclaw.vision.landmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.opencv.core.Rect2d;

/** Finds where a thing fits a picture best. Each place is judged by the look that was learned nearest to it. */
public final class ShapeSearch {
    private static final int CANDIDATES = 5;
    private static final double SAME_PLACE_PX = 6;
    private static final double TILE_PX = 24;

    /** How far from the picture's centre, and from upright, the thing may be. */
    public record Range(double shiftPx, double turnEitherWayRadians) {}

    /**
     * @param x from the picture's centre, as is {@code y}
     * @param score about 1 if every edge is there, and 0 in clutter
     */
    public record Fit(double x, double y, double turnRadians, double score) {
        static Fit bestOf(List<Fit> fits) {
            return fits.stream().max(Comparator.comparingDouble(Fit::score)).orElse(new Fit(0, 0, 0, 0));
        }

        private boolean isNear(Fit other) {
            return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y) < SAME_PLACE_PX * SAME_PLACE_PX;
        }
    }

    /** @param rivalScore of the best fit elsewhere */
    public record Match(Fit best, double rivalScore) {}

    private ShapeSearch() {}

    public static Match find(EdgeField field, List<PlacedShape> looks, Range range) {
        double fullest =
                looks.stream().mapToDouble(look -> look.shape().weight()).max().orElseThrow();
        List<ShapeFitter> fitters = looks.stream()
                .map(look -> new ShapeFitter(field, look, range, fullest))
                .toList();
        double across = Math.min(range.shiftPx, field.width() / 2.0);
        double down = Math.min(range.shiftPx, field.height() / 2.0);
        List<Fit> rough = new ArrayList<>();
        for (double y = -down; y <= down; y += TILE_PX) {
            for (double x = -across; x <= across; x += TILE_PX) {
                var tile = new Rect2d(x, y, Math.min(TILE_PX, across + 1 - x), Math.min(TILE_PX, down + 1 - y));
                nearest(fitters, x + tile.width / 2, y + tile.height / 2).scan(tile, rough);
            }
        }
        List<Fit> fits = new ArrayList<>();
        while (fits.size() < CANDIDATES && !rough.isEmpty()) {
            Fit next = Fit.bestOf(rough);
            rough.removeIf(next::isNear);
            fits.add(nearest(fitters, next.x, next.y).refined(next));
        }
        Fit best = Fit.bestOf(fits);
        fits.removeIf(best::isNear);
        return new Match(best, Fit.bestOf(fits).score);
    }

    private static ShapeFitter nearest(List<ShapeFitter> fitters, double x, double y) {
        return Collections.min(fitters, Comparator.comparingDouble(fitter -> fitter.squaredDistanceTo(x, y)));
    }
}
