package io.physiclaw.simulator.machine;

import java.util.List;
import java.util.function.UnaryOperator;

/** A rod or a wire, straight between the points of its path. */
public record Tube(List<Point3> path, double diameter, Finish finish) implements Solid {
    @Override
    public Bounds bounds() {
        return Bounds.around(path, diameter / 2);
    }

    @Override
    public Tube moved(UnaryOperator<Point3> move) {
        return new Tube(path.stream().map(move).toList(), diameter, finish);
    }
}
