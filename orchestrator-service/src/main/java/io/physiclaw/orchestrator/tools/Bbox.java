package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** A box as callers write it: {@code [left, top, right, bottom]}. */
final class Bbox {
    static final Parameter<ScreenBox> PARAMETER = place("bbox", "[left, top, right, bottom] or [x, y], from 0 to 1.");

    /** Beyond this a value is no near miss of the screen's edge. */
    private static final double SURELY_PIXELS = 2;

    private static final double AROUND_POINT = 0.005;

    private Bbox() {}

    /** Somewhere to touch, for which a point will do. */
    static Parameter<ScreenBox> place(String name, String description) {
        return new Parameter<>(name, schema(description), value -> {
            ScreenBox box = parse(name, value);
            return box.area() > 0 ? box : around(box.centre());
        });
    }

    /** A part of the screen. */
    static Parameter<ScreenBox> area(String name, String description) {
        return new Parameter<>(name, schema(description), value -> {
            ScreenBox box = parse(name, value);
            if (box.area() == 0) {
                throw Parameter.mismatch(name, "a box with some width and height", value);
            }
            return box;
        });
    }

    private static Map<String, Object> schema(String description) {
        return Map.of("type", "array", "description", description, "items", Map.of("type", "number"));
    }

    private static ScreenBox parse(String name, Object value) {
        if (!(value instanceof List<?> list)
                || (list.size() != 4 && list.size() != 2)
                || !list.stream().allMatch(Number.class::isInstance)) {
            throw Parameter.mismatch(name, "an array of four numbers, [left, top, right, bottom]", value);
        }
        String given = name + " " + Arguments.quote(value);
        double[] edges =
                list.stream().mapToDouble(edge -> ((Number) edge).doubleValue()).toArray();
        if (Arrays.stream(edges).anyMatch(edge -> edge > SURELY_PIXELS)) {
            throw new Problem(given + " looks like pixels. Give fractions of the screen, 0 to 1, as the listing does.");
        }
        if (!Arrays.stream(edges).allMatch(edge -> edge >= 0 && edge <= 1)) {
            throw new Problem(given + " runs off the screen. Each number must be from 0 to 1.");
        }
        var box = new ScreenBox(edges[0], edges[1], edges[edges.length - 2], edges[edges.length - 1]);
        if (box.width() < 0 || box.height() < 0) {
            throw new Problem(
                    given + " is inverted. It is [left, top, right, bottom], with left < right and top < bottom.");
        }
        if (box.right() == 0 && box.bottom() == 0) {
            throw new Problem(given + " is empty.");
        }
        return box;
    }

    private static ScreenBox around(ScreenPoint point) {
        double across = Math.min(AROUND_POINT, Math.min(point.x(), 1 - point.x()));
        double down = Math.min(AROUND_POINT, Math.min(point.y(), 1 - point.y()));
        return ScreenBox.at(point).grownBy(across, down);
    }

    static String format(ScreenBox box) {
        return DoubleStream.of(box.left(), box.top(), box.right(), box.bottom())
                .mapToObj(edge -> BigDecimal.valueOf(edge)
                        .setScale(3, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(", ", "bbox [", "]"));
    }
}
