package io.physiclaw.vision.landmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** A rigid thing, known by a sample of its edges. */
public record Shape(List<Edge> edges) {
    private static final int DIRECTIONS = 4;
    private static final int EDGES_PER_DIRECTION = 120;

    /** Gives each direction an equal say, or a long rail would match just as well anywhere along itself. */
    static Shape sampling(List<Edge> all) {
        var chance = new Random(0);
        List<Edge> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, chance);
        List<Edge> sample = shuffled.stream().collect(Collectors.groupingBy(Shape::direction)).values().stream()
                .flatMap(alike -> alike.stream().limit(EDGES_PER_DIRECTION))
                .collect(Collectors.toCollection(ArrayList::new));
        // A search judges most places by the first few edges alone.
        Collections.shuffle(sample, chance);
        return new Shape(List.copyOf(sample));
    }

    Edge[] turned(double radians) {
        return edges.stream().map(edge -> edge.turned(radians)).toArray(Edge[]::new);
    }

    double weight() {
        return edges.stream().mapToDouble(Edge::weight).sum();
    }

    double radiusPx() {
        return edges.stream()
                .mapToDouble(edge -> Math.hypot(edge.x(), edge.y()))
                .max()
                .orElse(0);
    }

    private static int direction(Edge edge) {
        return Math.floorMod(Math.round(Math.atan2(edge.sin(), edge.cos()) / (2 * Math.PI) * DIRECTIONS), DIRECTIONS);
    }
}
