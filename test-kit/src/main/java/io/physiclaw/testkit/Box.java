package io.physiclaw.testkit;

import java.util.List;

/** In fractions of the screen. */
public record Box(double left, double top, double right, double bottom) {
    public static Box of(List<Double> edges) {
        return new Box(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    }

    public static Box around(double x, double y) {
        double reach = 0.005;
        return new Box(x - reach, y - reach, x + reach, y + reach);
    }

    public List<Double> edges() {
        return List.of(left, top, right, bottom);
    }

    public List<Double> centre() {
        return List.of((left + right) / 2, (top + bottom) / 2);
    }

    public boolean contains(List<Double> point) {
        return point.get(0) >= left && point.get(0) <= right && point.get(1) >= top && point.get(1) <= bottom;
    }
}
