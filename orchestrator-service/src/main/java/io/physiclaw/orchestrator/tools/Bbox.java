package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** A box as callers write it: {@code [left, top, right, bottom]}. */
final class Bbox {
    static final Parameter<ScreenBox> PARAMETER = new Parameter<>(
            "bbox",
            Map.of(
                    "type",
                    "array",
                    "description",
                    "[left, top, right, bottom] in fractions of the screen, 0 to 1. The stylus lands on its centre.",
                    "items",
                    Map.of("type", "number", "minimum", 0, "maximum", 1),
                    "minItems",
                    4,
                    "maxItems",
                    4),
            Bbox::parse);

    /** Beyond this a value is no near miss of the screen's edge. */
    private static final double SURELY_PIXELS = 2;

    private Bbox() {}

    private static ScreenBox parse(Object value) {
        if (!(value instanceof List<?> list)
                || list.size() != 4
                || !list.stream().allMatch(Number.class::isInstance)) {
            throw Parameter.mismatch("bbox", "an array of four numbers, [left, top, right, bottom]", value);
        }
        String given = Arguments.quote(value);
        double[] edges =
                list.stream().mapToDouble(edge -> ((Number) edge).doubleValue()).toArray();
        if (Arrays.stream(edges).anyMatch(edge -> edge > SURELY_PIXELS)) {
            throw new Problem("bbox %s looks like pixels. Give fractions of the screen, 0 to 1, as the listing does."
                    .formatted(given));
        }
        if (!Arrays.stream(edges).allMatch(edge -> edge >= 0 && edge <= 1)) {
            throw new Problem("bbox %s runs off the screen. Each number must be from 0 to 1.".formatted(given));
        }
        var box = new ScreenBox(edges[0], edges[1], edges[2], edges[3]);
        if (box.width() <= 0 || box.height() <= 0) {
            throw new Problem(
                    "bbox %s is inverted or empty. It is [left, top, right, bottom], with left < right and top < bottom."
                            .formatted(given));
        }
        return box;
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
