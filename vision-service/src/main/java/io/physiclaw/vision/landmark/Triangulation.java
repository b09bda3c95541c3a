package io.physiclaw.vision.landmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds which edges are fixed to the carriage, and how high. Between two stops such an edge shifts as the tip does,
 * times a magnification that depends on its height alone. Each edge takes the magnification at which the most other
 * stops show it. A wire, a shadow or a hole in a rail shifts in some other way, and is left out.
 */
public final class Triangulation {
    /** Anything lower may be a shadow on the bed. */
    private static final double LEAST_PARALLAX = 0.03;
    /** That of a part more than half way up to the camera. */
    private static final double MOST_PARALLAX = 1.3;

    private static final double PARALLAX_STEP = 0.004;
    private static final int STEPS = (int) ((MOST_PARALLAX - LEAST_PARALLAX) / PARALLAX_STEP);
    private static final int STEPS_OF_ONE_PEAK = 10;
    private static final int CANDIDATES_PER_DIRECTION = 600;
    private static final int CANDIDATES_PER_PATCH = 24;
    private static final int OUTLINE_PER_DIRECTION = 80;
    private static final double FARTHEST_STOP_PX = 320;
    /** A stop that lies along an edge shows it at any magnification. */
    private static final double SHORTEST_BASELINE_PX = 36;

    private static final double FEWEST_VOTES = 2.2;
    private static final double LEAD_VOTES = 0.8;
    private static final int FEWEST_HOLDING_EDGES = 20;

    private record OtherStop(EdgeIndex edges, double acrossPx, double downPx) {}

    private Triangulation() {}

    /** For each stop, the edges to know the carriage by, and then those of its outline alone. That is nothing where too little of it showed. */
    public static List<Shape> solidParts(List<PlacedShape> stops) {
        List<EdgeIndex> indexes =
                stops.stream().map(stop -> new EdgeIndex(stop.shape().edges())).toList();
        return stops.stream()
                .map(stop -> {
                    List<OtherStop> others = new ArrayList<>();
                    for (int i = 0; i < stops.size(); i++) {
                        PlacedShape candidate = stops.get(i);
                        if (stop.squaredDistanceTo(candidate.x(), candidate.y())
                                <= FARTHEST_STOP_PX * FARTHEST_STOP_PX) {
                            others.add(
                                    new OtherStop(indexes.get(i), candidate.x() - stop.x(), candidate.y() - stop.y()));
                        }
                    }
                    return solidPart(stop.shape(), others);
                })
                .toList();
    }

    private static Shape solidPart(Shape traced, List<OtherStop> others) {
        List<Edge> solid =
                Shape.sampling(traced.edges(), CANDIDATES_PER_DIRECTION, CANDIDATES_PER_PATCH).edges().stream()
                        .flatMap(edge -> placed(edge, others).stream())
                        .toList();
        Shape whole =
                Shape.sampling(solid.stream().map(edge -> edge.asOutline(false)).toList());
        if (whole.leastHold() < FEWEST_HOLDING_EDGES) {
            return Shape.NOTHING;
        }
        // A beam's outline is far longer than the carriage's, and must not outweigh it.
        var outline = new Shape(solid.stream().filter(Edge::outline).toList());
        int hold = (int) outline.leastHold();
        List<Edge> both = new ArrayList<>(whole.edges());
        if (hold >= FEWEST_HOLDING_EDGES) {
            both.addAll(Shape.sampling(outline.edges(), Math.min(hold, OUTLINE_PER_DIRECTION), hold)
                    .edges());
        }
        return new Shape(both);
    }

    private static Optional<Edge> placed(Edge edge, List<OtherStop> others) {
        double normalX = Math.cos(edge.normalRadians());
        double normalY = Math.sin(edge.normalRadians());
        var votes = new double[STEPS];
        for (OtherStop other : others) {
            if (Math.abs(normalX * other.acrossPx + normalY * other.downPx) >= SHORTEST_BASELINE_PX) {
                for (int step = 0; step < STEPS; step++) {
                    double parallax = parallaxAt(step);
                    votes[step] += other.edges.agreement(
                            edge.x() + parallax * other.acrossPx, edge.y() + parallax * other.downPx, normalX, normalY);
                }
            }
        }
        int best = 0;
        for (int step = 0; step < STEPS; step++) {
            best = votes[step] > votes[best] ? step : best;
        }
        double rival = 0;
        for (int step = 0; step < STEPS; step++) {
            rival = Math.abs(step - best) > STEPS_OF_ONE_PEAK ? Math.max(rival, votes[step]) : rival;
        }
        return best > 0 && votes[best] >= Math.max(FEWEST_VOTES, rival + LEAD_VOTES)
                ? Optional.of(edge.withParallax(parallaxAt(best)))
                : Optional.empty();
    }

    private static double parallaxAt(int step) {
        return LEAST_PARALLAX + step * PARALLAX_STEP;
    }
}
