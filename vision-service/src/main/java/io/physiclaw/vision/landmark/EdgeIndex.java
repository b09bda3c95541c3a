package io.physiclaw.vision.landmark;

import java.util.List;

/** Looks up the nearest of many edge points. */
final class EdgeIndex {
    private static final int REACH_PX = 2;
    /** A lens's model and a carriage's bearings are each true to about a tenth of a millimetre. */
    private static final double TOLERANCE_PX = 1.8;

    private static final double LEAST_ALIGNMENT = Math.cos(Math.toRadians(15));

    private record Crest(double x, double y, double normalX, double normalY) {
        double squaredDistanceTo(int column, int row) {
            return (x - column) * (x - column) + (y - row) * (y - row);
        }
    }

    private final int radius;
    private final int side;
    private final Crest[] nearest;

    EdgeIndex(List<Edge> edges) {
        double extent = edges.stream()
                .mapToDouble(edge -> Math.max(Math.abs(edge.x()), Math.abs(edge.y())))
                .max()
                .orElse(0);
        radius = (int) extent + REACH_PX + 1;
        side = 2 * radius + 1;
        nearest = new Crest[side * side];
        for (Edge edge : edges) {
            add(new Crest(edge.x(), edge.y(), Math.cos(edge.normalRadians()), Math.sin(edge.normalRadians())));
        }
    }

    /** From 1, if an edge with that normal runs right through the point, down to 0. */
    double agreement(double x, double y, double normalX, double normalY) {
        if (Math.abs(x) > radius || Math.abs(y) > radius) {
            return 0;
        }
        Crest crest = nearest[((int) (y + radius + 0.5)) * side + (int) (x + radius + 0.5)];
        if (crest == null || Math.abs(crest.normalX * normalX + crest.normalY * normalY) < LEAST_ALIGNMENT) {
            return 0;
        }
        double miss = ((x - crest.x) * normalX + (y - crest.y) * normalY) / TOLERANCE_PX;
        return Math.max(0, 1 - miss * miss);
    }

    private void add(Crest crest) {
        int middleColumn = (int) Math.round(crest.x);
        int middleRow = (int) Math.round(crest.y);
        for (int row = middleRow - REACH_PX; row <= middleRow + REACH_PX; row++) {
            for (int column = middleColumn - REACH_PX; column <= middleColumn + REACH_PX; column++) {
                int at = (row + radius) * side + column + radius;
                if (nearest[at] == null
                        || crest.squaredDistanceTo(column, row) < nearest[at].squaredDistanceTo(column, row)) {
                    nearest[at] = crest;
                }
            }
        }
    }
}
