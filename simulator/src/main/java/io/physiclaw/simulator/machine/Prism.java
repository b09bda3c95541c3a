package io.physiclaw.simulator.machine;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.world.TablePoint;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An upright solid with a flat top. One with no height is a mark on what lies under it.
 *
 * @param rings its outline, clockwise from above, and then those of its holes, anticlockwise
 */
public record Prism(List<List<TablePoint>> rings, double bottom, double top, Finish finish) implements Solid {
    private static final int SIDES_OF_A_CYLINDER = 16;

    /** Each pair of limits may come in either order. */
    static Prism box(double x1, double x2, double y1, double y2, double bottom, double top, Finish finish) {
        double left = Math.min(x1, x2);
        double right = Math.max(x1, x2);
        double far = Math.min(y1, y2);
        double near = Math.max(y1, y2);
        List<TablePoint> corners = List.of(
                new TablePoint(left, far),
                new TablePoint(right, far),
                new TablePoint(right, near),
                new TablePoint(left, near));
        return new Prism(List.of(corners), bottom, top, finish);
    }

    static Prism cylinder(double x, double y, double diameter, double bottom, double top, Finish finish) {
        return new Prism(
                List.of(polygon(new TablePoint(x, y), diameter / 2, SIDES_OF_A_CYLINDER)), bottom, top, finish);
    }

    /** A regular one, with a corner towards y. */
    static List<TablePoint> polygon(TablePoint centre, double radius, int sides) {
        return IntStream.range(0, sides)
                .mapToObj(i -> centre.plus(TablePoint.polar(radius, Math.PI / 2 + 2 * Math.PI * i / sides)))
                .toList();
    }

    Prism pierced(List<List<TablePoint>> holes) {
        return new Prism(
                Stream.concat(rings.stream(), holes.stream().map(Lists::reverse))
                        .toList(),
                bottom,
                top,
                finish);
    }

    @Override
    public Bounds bounds() {
        Bounds base = Bounds.around(Lists.transform(rings.get(0), corner -> Point3.above(corner, bottom)), 0);
        return new Bounds(base.least(), Point3.above(base.most().plan(), top));
    }

    @Override
    public Prism moved(UnaryOperator<Point3> move) {
        List<List<TablePoint>> moved = rings.stream()
                .map(ring -> ring.stream()
                        .map(corner -> move.apply(Point3.above(corner, 0)).plan())
                        .toList())
                .toList();
        return new Prism(moved, bottom, top, finish);
    }
}
