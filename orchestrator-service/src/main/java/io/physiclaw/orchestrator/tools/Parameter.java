package io.physiclaw.orchestrator.tools;

import com.google.common.collect.Maps;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.tools.typing.Clipboard;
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
 * @param fallback the value when it is left out
 */
record Parameter<T>(
        String name, Map<String, Object> schema, Function<Object, T> parser, boolean required, Optional<T> fallback) {
    private static final int LONGEST_TEXT = 200;

    Parameter(String name, Map<String, Object> schema, Function<Object, T> parser) {
        this(name, schema, parser, true, Optional.empty());
    }

    static Parameter<Boolean> flag(String name, String description) {
        return new Parameter<>(name, Map.of("type", "boolean", "description", description), value -> {
            if (value instanceof Boolean flag) {
                return flag;
            }
            throw mismatch(name, "true or false", value);
        });
    }

    static Parameter<Integer> integer(String name, int least, int most, String description) {
        return new Parameter<>(
                name,
                Map.of("type", "integer", "minimum", least, "maximum", most, "description", description),
                value -> {
                    if (value instanceof Number number
                            && number.doubleValue() == number.intValue()
                            && number.intValue() >= least
                            && number.intValue() <= most) {
                        return number.intValue();
                    }
                    throw mismatch(name, "a whole number from %d to %d".formatted(least, most), value);
                });
    }

    /** The refusal does not quote the text, which may be a password. */
    static Parameter<String> longText(int shortest, String description) {
        return new Parameter<>(
                "text",
                Map.of("type", "string", "maxLength", Clipboard.LONGEST_TEXT, "description", description),
                value -> {
                    if (value instanceof String text
                            && text.length() >= shortest
                            && text.codePointCount(0, text.length()) <= Clipboard.LONGEST_TEXT) {
                        return text.replace("\r\n", "\n");
                    }
                    throw new Problem("text must be a string of %d to %d characters."
                            .formatted(shortest, Clipboard.LONGEST_TEXT));
                });
    }

    static Parameter<SoughtText> phrase(String name, String description) {
        return new Parameter<>(
                name, Map.of("type", "string", "maxLength", LONGEST_TEXT, "description", description), value -> {
                    if (value instanceof String text && !text.isBlank() && text.length() <= LONGEST_TEXT) {
                        return new SoughtText(text);
                    }
                    throw mismatch(name, "a string of 1 to %d characters".formatted(LONGEST_TEXT), value);
                });
    }

    static <E extends Enum<E>> Parameter<E> oneOf(String name, Class<E> type, String description) {
        Map<String, E> choices = new LinkedHashMap<>();
        EnumSet.allOf(type).forEach(choice -> choices.put(spell(choice), choice));
        return new Parameter<>(
                name,
                Map.of("type", "string", "enum", List.copyOf(choices.keySet()), "description", description),
                value -> Optional.ofNullable(
                                choices.get(value.toString().strip().toLowerCase(Locale.ROOT)))
                        .orElseThrow(() -> mismatch(name, "one of " + String.join(", ", choices.keySet()), value)));
    }

    T parse(Object value) {
        return parser.apply(ArgumentCoercion.to(schema, value));
    }

    /** Whether the value only fills the place of an argument that the caller did not mean to give. */
    boolean isLeftOutBy(Object value) {
        return !required && ArgumentCoercion.isEmpty(ArgumentCoercion.to(schema, value));
    }

    /** For where another tool has explained it. */
    Parameter<T> undescribed() {
        return new Parameter<>(
                name, Maps.filterKeys(schema, key -> !key.equals("description")), parser, required, fallback);
    }

    Parameter<T> optional() {
        return new Parameter<>(name, schema, parser, false, fallback);
    }

    Parameter<T> orElse(T value) {
        Map<String, Object> withDefault = new LinkedHashMap<>(schema);
        withDefault.put("default", value instanceof Enum<?> choice ? spell(choice) : value);
        return new Parameter<>(name, withDefault, parser, false, Optional.of(value));
    }

    /** It leaves other properties to {@link Arguments}, whose refusal says more than a client's would. */
    static Map<String, Object> schemaOf(List<Parameter<?>> parameters) {
        Map<String, Object> properties = new LinkedHashMap<>();
        parameters.forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
        List<String> required = parameters.stream()
                .filter(Parameter::required)
                .map(Parameter::name)
                .toList();
        return required.isEmpty()
                ? Map.of("type", "object", "properties", properties)
                : Map.of("type", "object", "properties", properties, "required", required);
    }

    static String spell(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    static Problem mismatch(String name, String wanted, Object given) {
        return new Problem("%s must be %s, not %s.".formatted(name, wanted, Arguments.quote(given)));
    }
}
