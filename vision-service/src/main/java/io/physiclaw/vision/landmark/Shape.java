package io.physiclaw.vision.landmark;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A rigid thing, known by a sample of its edges. */
public record Shape(List<Edge> edges) {
    static final Shape NOTHING = new Shape(List.of());

    private static final int DIRECTIONS = 4;
    private static final int EDGES_PER_DIRECTION = 120;
    private static final int PATCH_PX = 24;
    private static final int EDGES_PER_PATCH = 9;

    private record Patch(int direction, int column, int row) {}

    static Shape sampling(List<Edge> all) {
        return sampling(all, EDGES_PER_DIRECTION, EDGES_PER_PATCH);
    }

    /**
     * Gives each direction an equal say, or a long rail would match just as well anywhere along itself. No small patch
     * gets much, or one screw could pass for another.
     */
    static Shape sampling(List<Edge> all, int perDirection, int perPatch) {
        var chance = new Random(0);
        List<Edge> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, chance);
        Multiset<Integer> inDirection = HashMultiset.create();
        Multiset<Patch> inPatch = HashMultiset.create();
        List<Edge> sample = new ArrayList<>();
        for (Edge edge : shuffled) {
            int direction = Math.floorMod(Math.round(edge.normalRadians() / Math.PI * DIRECTIONS), DIRECTIONS);
            var patch = new Patch(direction, Math.round(edge.x() / PATCH_PX), Math.round(edge.y() / PATCH_PX));
            if (inPatch.add(patch, 1) < perPatch && inDirection.add(direction, 1) < perDirection) {
                sample.add(edge);
            }
        }
        // A search judges most places by the first few edges alone.
        Collections.shuffle(sample, chance);
        return new Shape(List.copyOf(sample));
    }

    /** How many edges hold the shape in the direction in which it slides most freely. */
    double leastHold() {
        double cos = 0;
        double sin = 0;
        for (Edge edge : edges) {
            cos += Math.cos(2 * edge.normalRadians());
            sin += Math.sin(2 * edge.normalRadians());
        }
        return (edges.size() - Math.hypot(cos, sin)) / 2;
    }

    List<Edge> turned(double radians) {
        return edges.stream().map(edge -> edge.turned(radians)).toList();
    }

    double weight() {
        return edges.stream().mapToDouble(Edge::weight).sum();
    }

    double meanParallax() {
        return edges.stream().mapToDouble(Edge::parallax).average().orElse(0);
    }

    double radiusPx() {
        return edges.stream()
                .mapToDouble(edge -> Math.hypot(edge.x(), edge.y()))
                .max()
                .orElse(0);
    }
}
