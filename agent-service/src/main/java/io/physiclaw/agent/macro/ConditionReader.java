package io.physiclaw.agent.macro;

import io.physiclaw.proto.vision.Box;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the checks of a macro whose inputs are {@code declared}. */
record ConditionReader(Placeholders declared) {
    private static final List<String> OPERATORS = List.of("and", "or", "not");
    private static final int DEEPEST = 2;
    private static final int MOST_JOINED = 50;

    ScreenCondition read(YamlField field) {
        return read(field, Optional.empty(), 0);
    }

    /** A region applies to all the text below it, unless that has its own. */
    private ScreenCondition read(YamlField field, Optional<Box> inherited, int depth) {
        if (field.value().isArray()) {
            throw field.wrong("cannot be a bare list: write {and: [...]} or {or: [...]}");
        }
        if (!field.value().isObject()) {
            return text(field, inherited);
        }
        String kind = OPERATORS.stream().filter(field.value()::has).findFirst().orElse("text");
        field.allowOnly(kind, "within");
        Optional<Box> region = field.find("within").map(ConditionReader::box).or(() -> inherited);
        if (kind.equals("text")) {
            return text(field.get(kind), region);
        }
        if (depth == DEEPEST) {
            throw field.wrong("nests and, or and not more than %d deep: split it over two steps".formatted(DEEPEST));
        }
        Function<YamlField, ScreenCondition> inner = child -> read(child, region, depth + 1);
        return kind.equals("not")
                ? new ScreenCondition.Not(inner.apply(field.get(kind)))
                : new ScreenCondition.Joined(
                        kind.equals("and"),
                        field.get(kind).items(2, MOST_JOINED).stream()
                                .map(inner)
                                .toList());
    }

    private ScreenCondition text(YamlField field, Optional<Box> region) {
        String text = field.text();
        field.located(() -> declared.fill(text));
        if (text.length() == 1 && region.isEmpty()) {
            throw field.wrong(
                    "is one character, so it needs a region: {text: ..., within: [left, top, right, bottom]}");
        }
        return new ScreenCondition.Text(text, region);
    }

    static Box box(YamlField field) {
        double[] edges = field.items(4, 4).stream()
                .mapToDouble(edge -> edge.value().isNumber() ? edge.value().asDouble() : Double.NaN)
                .toArray();
        if (Arrays.stream(edges).allMatch(edge -> edge >= 0 && edge <= 1)
                && edges[0] < edges[2]
                && edges[1] < edges[3]) {
            return Box.newBuilder()
                    .setLeft(edges[0])
                    .setTop(edges[1])
                    .setRight(edges[2])
                    .setBottom(edges[3])
                    .build();
        }
        throw field.wrong("must be [left, top, right, bottom], in fractions of the screen from 0 to 1");
    }
}
