package io.physiclaw.agent.toolbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A local tool's parameter: its JSON schema for the model, and the check that turns a value into its type. The
 * schemas keep to the keywords that every provider accepts.
 *
 * @param fallback the value when it is left out
 */
public record Parameter<T>(
        String name, ObjectNode schema, Function<JsonNode, T> parser, boolean required, Optional<T> fallback) {

    private Parameter(String name, ObjectNode schema, Function<JsonNode, T> parser) {
        this(name, schema, parser, true, Optional.empty());
    }

    public static Parameter<String> text(String name, int longest, String description) {
        return new Parameter<>(name, schema("string", description).put("maxLength", longest), value -> {
            String text = value.asText();
            if (!value.isTextual() || text.isBlank()) {
                throw mismatch(name, "a string of 1 to %d characters".formatted(longest), value);
            }
            int length = text.codePointCount(0, text.length());
            if (length > longest) {
                throw new Problem("%s has %d characters. Shorten it to %d.".formatted(name, length, longest));
            }
            return text;
        });
    }

    /** False when it is left out. */
    public static Parameter<Boolean> flag(String name, String description) {
        return new Parameter<>(name, schema("boolean", description), JsonNode::asBoolean).orElse(false);
    }

    /** The schema spells the choices as {@code toString} does, and any case is accepted. */
    public static <E> Parameter<E> oneOf(String name, List<E> choices, String description) {
        ObjectNode schema = schema("string", description);
        List<String> spellings = choices.stream().map(Object::toString).toList();
        spellings.forEach(schema.putArray("enum")::add);
        return new Parameter<>(
                name,
                schema,
                value -> choices.stream()
                        .filter(choice -> choice.toString().equalsIgnoreCase(value.asText()))
                        .findFirst()
                        .orElseThrow(() -> mismatch(name, "one of " + String.join(", ", spellings), value)));
    }

    public static <E> Parameter<List<E>> list(String name, int most, Parameter<E> item, String description) {
        ObjectNode schema = schema("array", description).put("maxItems", most).set("items", item.schema());
        return new Parameter<>(name, schema, value -> {
            if (!value.isArray() || value.size() > most) {
                throw mismatch(name, "an array of at most %d items".formatted(most), value);
            }
            return value.valueStream().map(item.parser()).toList();
        });
    }

    public static Parameter<Arguments> object(String name, List<Parameter<?>> fields, String description) {
        return new Parameter<>(
                name, schemaOf(fields).put("description", description), value -> new Arguments(value, fields));
    }

    /** Converts the value further. The conversion refuses it by throwing a {@link Problem}. */
    public <R> Parameter<R> map(Function<T, R> conversion) {
        return new Parameter<>(name, schema, parser.andThen(conversion), required, fallback.map(conversion));
    }

    public Parameter<T> optional() {
        return new Parameter<>(name, schema, parser, false, fallback);
    }

    public Parameter<T> orElse(T value) {
        return new Parameter<>(name, schema, parser, false, Optional.of(value));
    }

    static ObjectNode schemaOf(List<Parameter<?>> parameters) {
        ObjectNode schema = JsonNodeFactory.instance.objectNode().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (Parameter<?> parameter : parameters) {
            properties.set(parameter.name(), parameter.schema());
            if (parameter.required()) {
                required.add(parameter.name());
            }
        }
        return schema;
    }

    private static ObjectNode schema(String type, String description) {
        return JsonNodeFactory.instance.objectNode().put("type", type).put("description", description);
    }

    private static Problem mismatch(String name, String wanted, JsonNode given) {
        return new Problem("%s must be %s, not %s.".formatted(name, wanted, Arguments.quote(given)));
    }
}
