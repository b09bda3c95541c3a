package io.physiclaw.common.tool;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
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
 * @param fallback the value when it is left out
 */
public record Parameter<T>(
        String name, Map<String, Object> schema, Function<Object, T> parser, boolean required, Optional<T> fallback) {

    public Parameter(String name, Map<String, Object> schema, Function<Object, T> parser) {
        this(name, schema, parser, true, Optional.empty());
    }

    public static Parameter<Boolean> flag(String name, String description) {
        return new Parameter<>(name, ImmutableMap.of("type", "boolean", "description", description), value -> {
            if (value instanceof Boolean flag) {
                return flag;
            }
            throw mismatch(name, "true or false", value);
        });
    }

    public static Parameter<Integer> integer(String name, int least, int most, String description) {
        return new Parameter<>(
                name,
                ImmutableMap.of("type", "integer", "minimum", least, "maximum", most, "description", description),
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

    public static Parameter<String> text(String name, int longest, String description) {
        return new Parameter<>(
                name, ImmutableMap.of("type", "string", "description", description, "maxLength", longest), value -> {
                    if (!(value instanceof String text) || text.isBlank()) {
                        throw mismatch(name, "a string of 1 to %d characters".formatted(longest), value);
                    }
                    int length = text.codePointCount(0, text.length());
                    if (length > longest) {
                        throw new Problem("%s has %d characters. Shorten it to %d.".formatted(name, length, longest));
                    }
                    return text;
                });
    }

    /** The schema spells the choices in lower case. */
    public static <E extends Enum<E>> Parameter<E> oneOf(String name, Class<E> type, String description) {
        return oneOf(name, List.copyOf(EnumSet.allOf(type)), Parameter::spell, description);
    }

    /** Any case is accepted. */
    public static <E> Parameter<E> oneOf(
            String name, List<E> choices, Function<E, String> spelling, String description) {
        List<String> spellings = choices.stream().map(spelling).toList();
        return new Parameter<>(
                name,
                ImmutableMap.of("type", "string", "description", description, "enum", spellings),
                value -> choices.stream()
                        .filter(choice -> spelling.apply(choice)
                                .equalsIgnoreCase(value.toString().strip()))
                        .findFirst()
                        .orElseThrow(() -> mismatch(name, "one of " + String.join(", ", spellings), value)));
    }

    public static <E> Parameter<List<E>> list(String name, int most, Parameter<E> item, String description) {
        return new Parameter<>(
                name,
                ImmutableMap.of("type", "array", "description", description, "maxItems", most, "items", item.schema()),
                value -> {
                    if (value instanceof List<?> items && items.size() <= most) {
                        return items.stream().map(item.parser()).toList();
                    }
                    throw mismatch(name, "an array of at most %d items".formatted(most), value);
                });
    }

    public static Parameter<Arguments> object(String name, List<Parameter<?>> fields, String description) {
        return new Parameter<>(
                name,
                with(schemaOf(fields), "description", description),
                value -> Arguments.checked(name, value, fields));
    }

    public T parse(Object value) {
        return parser.apply(ArgumentCoercion.to(schema, value));
    }

    /** Whether the value only fills the place of an argument that the caller did not mean to give. */
    boolean isLeftOutBy(Object value) {
        return !required && ArgumentCoercion.isEmpty(ArgumentCoercion.to(schema, value));
    }

    /** For where another tool has explained it. */
    public Parameter<T> undescribed() {
        return new Parameter<>(
                name, Maps.filterKeys(schema, key -> !key.equals("description")), parser, required, fallback);
    }

    /** Converts the value further. The conversion refuses it by throwing a {@link Problem}. */
    public <R> Parameter<R> map(Function<T, R> conversion) {
        return new Parameter<>(name, schema, parser.andThen(conversion), required, fallback.map(conversion));
    }

    public Parameter<T> optional() {
        return new Parameter<>(name, schema, parser, false, fallback);
    }

    public Parameter<T> orElse(T value) {
        Object spelt = value instanceof Enum<?> choice ? spell(choice) : value;
        return new Parameter<>(name, with(schema, "default", spelt), parser, false, Optional.of(value));
    }

    /** It leaves other properties to {@link Arguments}, whose refusal says more than a client's would. */
    public static Map<String, Object> schemaOf(List<Parameter<?>> parameters) {
        Map<String, Object> properties = new LinkedHashMap<>();
        parameters.forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
        List<String> required = parameters.stream()
                .filter(Parameter::required)
                .map(Parameter::name)
                .toList();
        return required.isEmpty()
                ? ImmutableMap.of("type", "object", "properties", properties)
                : ImmutableMap.of("type", "object", "properties", properties, "required", required);
    }

    public static String spell(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    public static Problem mismatch(String name, String wanted, Object given) {
        return new Problem("%s must be %s, not %s.".formatted(name, wanted, Arguments.quote(given)));
    }

    private static Map<String, Object> with(Map<String, Object> schema, String keyword, Object value) {
        return ImmutableMap.<String, Object>builder()
                .putAll(schema)
                .put(keyword, value)
                .buildKeepingLast();
    }
}
