package io.physiclaw.vision.outline;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.opencv.core.Rect;

/** Finds the straight edges beyond one side of the viewport at which the light falls off outward. */
final class EdgeScan {
    private static final int STRIPS = 24;
    // A notch, the rounded corners and the carriage can leave this little of the top edge.
    private static final int FEWEST_STRIPS = 3;
    private static final double STRAIGHT_POINTS = 1;
    private static final double DISTINCT_POINTS = 3;
    private static final double BLOOM_POINTS = 16;
    private static final double BLOOM_SHARE = 0.02;

    enum Side {
        LEFT(-1, 0),
        RIGHT(1, 0),
        TOP(0, -1),
        BOTTOM(0, 1);

        private final int outwardX;
        private final int outwardY;

        Side(int outwardX, int outwardY) {
            this.outwardX = outwardX;
            this.outwardY = outwardY;
        }
    }

    /** @param position its x or y, in pixels */
    record Edge(double position, double fall) {}

    private final LinearImage light;
    private final Rect viewport;
    private final double point;

    EdgeScan(LinearImage light, Rect viewport, double point) {
        this.light = light;
        this.viewport = viewport;
        this.point = point;
    }

    List<Edge> beyond(Side side) {
        List<Edge> sightings = new ArrayList<>();
        for (int strip = 0; strip < STRIPS; strip++) {
            sightings.addAll(inStrip(side, strip));
        }
        List<Edge> edges = new ArrayList<>();
        for (List<Edge> line = longestLine(sightings); line.size() >= FEWEST_STRIPS; line = longestLine(sightings)) {
            var edge = new Edge(median(line, Edge::position), median(line, Edge::fall));
            edges.add(edge);
            sightings.removeAll(near(sightings, edge, DISTINCT_POINTS));
        }
        return edges;
    }

    private List<Edge> inStrip(Side side, int strip) {
        int outward = side.outwardX + side.outwardY;
        double start = switch (side) {
            case LEFT -> viewport.x;
            case RIGHT -> viewport.br().x;
            case TOP -> viewport.y;
            case BOTTOM -> viewport.br().y;
        };
        int extent = side.outwardX == 0 ? light.height() : light.width();
        double[] means = IntStream.range(0, extent)
                .mapToDouble(position -> meanAcross(side, strip, position + 0.5))
                .toArray();
        var profile = new LightProfile(distance -> interpolate(means, start + outward * distance - 0.5), point);

        List<Edge> sightings = new ArrayList<>();
        double steepest = 0;
        double steepestAt = 0;
        for (double distance = -2 * DISTINCT_POINTS * point; distance < extent; distance++) {
            double fall = profile.fallAt(distance);
            if (fall > steepest) {
                steepest = fall;
                steepestAt = distance;
            } else if (fall == 0 && steepest > 0) {
                double edge = profile.edgeNear(steepestAt);
                if (Math.abs(edge - steepestAt) < DISTINCT_POINTS * point && edge > -DISTINCT_POINTS * point) {
                    sightings.add(new Edge(start + outward * edge, steepest));
                }
                steepest = 0;
            }
        }
        return sightings.stream()
                .filter(sighting -> !isBloom(sighting, sightings, outward))
                .toList();
    }

    // The glow around a bright edge fades out, too.
    private boolean isBloom(Edge sighting, List<Edge> inStrip, int outward) {
        return near(inStrip, sighting, BLOOM_POINTS).stream()
                .anyMatch(other -> outward * (sighting.position() - other.position()) > 0
                        && sighting.fall() < BLOOM_SHARE * other.fall());
    }

    private double meanAcross(Side side, int strip, double position) {
        boolean level = side.outwardX == 0;
        int from = level ? viewport.x : viewport.y;
        int length = level ? viewport.width : viewport.height;
        return IntStream.range(from + length * strip / STRIPS, from + length * (strip + 1) / STRIPS)
                .mapToDouble(along -> level ? light.at(along + 0.5, position) : light.at(position, along + 0.5))
                .average()
                .orElse(Double.NaN);
    }

    private List<Edge> longestLine(List<Edge> sightings) {
        return sightings.stream()
                .map(sighting -> near(sightings, sighting, STRAIGHT_POINTS))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    private List<Edge> near(List<Edge> sightings, Edge edge, double points) {
        return sightings.stream()
                .filter(other -> Math.abs(other.position() - edge.position()) <= points * point)
                .toList();
    }

    private static double median(List<Edge> line, Function<Edge, Double> property) {
        return Quantiles.median().compute(line.stream().map(property).toList());
    }

    private static double interpolate(double[] values, double index) {
        int before = (int) Math.floor(index);
        return before >= 0 && before < values.length - 1
                ? values[before] + (index - before) * (values[before + 1] - values[before])
                : Double.NaN;
    }
}
