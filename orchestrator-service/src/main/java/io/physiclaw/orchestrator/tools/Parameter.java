package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A tool's parameter: its JSON schema for the model, and the check that turns a value into its type.
 *
 * @param fallback the value when it is left out; empty if it is required
 */
public record Parameter<T>(String name, Map<String, Object> schema, Function<Object, T> parser, Optional<T> fallback) {
    static Parameter<Bbox> bbox(String description) {
        Map<String, Object> schema = Map.of(
                "type",
                "array",
                "description",
                description
                        + " [left, top, right, bottom] in fractions of the screen, 0 to 1, as the listing gives them.",
                "items",
                Map.of("type", "number", "minimum", 0, "maximum", 1),
                "minItems",
                4,
                "maxItems",
                4);
        return new Parameter<>("bbox", schema, Bbox::parse, Optional.empty());
    }

    static <E extends Enum<E>> Parameter<E> oneOf(String name, Class<E> type, String description) {
        Map<String, E> choices = new LinkedHashMap<>();
        EnumSet.allOf(type).forEach(choice -> choices.put(spell(choice), choice));
        Function<Object, E> parser = value -> Optional.ofNullable(choices.get(value))
                .orElseThrow(() -> new Problem("%s must be one of %s, not %s."
                        .formatted(name, String.join(", ", choices.keySet()), Arguments.quote(value))));
        return new Parameter<>(
                name,
                Map.of("type", "string", "enum", List.copyOf(choices.keySet()), "description", description),
                parser,
                Optional.empty());
    }

    static <E extends Enum<E>> Parameter<E> oneOf(String name, E fallback, String description) {
        Parameter<E> required = oneOf(name, fallback.getDeclaringClass(), description);
        Map<String, Object> schema = new LinkedHashMap<>(required.schema());
        schema.put("default", spell(fallback));
        return new Parameter<>(name, schema, required.parser(), Optional.of(fallback));
    }

    static String spell(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
