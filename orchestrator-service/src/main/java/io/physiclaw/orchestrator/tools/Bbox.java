package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** A box that a caller aims at, in screen fractions. */
record Bbox(double left, double top, double right, double bottom) {
    /** Beyond this a value is no near miss of the screen's edge. */
    private static final double SURELY_PIXELS = 2;

    static Bbox parse(Object value) {
        String given = Arguments.quote(value);
        if (!(value instanceof List<?> list)
                || list.size() != 4
                || !list.stream().allMatch(Number.class::isInstance)) {
            throw new Problem(
                    "bbox must be an array of four numbers, [left, top, right, bottom], not %s.".formatted(given));
        }
        double[] edges =
                list.stream().mapToDouble(edge -> ((Number) edge).doubleValue()).toArray();
        if (Arrays.stream(edges).anyMatch(edge -> edge > SURELY_PIXELS)) {
            throw new Problem("bbox %s looks like pixels. Give fractions of the screen, 0 to 1, as the listing does."
                    .formatted(given));
        }
        if (!Arrays.stream(edges).allMatch(edge -> edge >= 0 && edge <= 1)) {
            throw new Problem("bbox %s runs off the screen. Each number must be from 0 to 1.".formatted(given));
        }
        var box = new Bbox(edges[0], edges[1], edges[2], edges[3]);
        if (box.left >= box.right || box.top >= box.bottom) {
            throw new Problem(
                    "bbox %s is inverted or empty. It is [left, top, right, bottom], with left < right and top < bottom."
                            .formatted(given));
        }
        return box;
    }

    ScreenPoint centre() {
        return new ScreenPoint((left + right) / 2, (top + bottom) / 2);
    }

    @Override
    public String toString() {
        return DoubleStream.of(left, top, right, bottom)
                .mapToObj(edge -> BigDecimal.valueOf(edge).toPlainString())
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
