package io.physiclaw.common.tool;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Undoes what clients do to arguments on the way: they send values as strings, and fill in those that are unused. */
public final class ArgumentCoercion {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private ArgumentCoercion() {}

    /** The value in the schema's type if that is sure to mean the same, or else as it came. */
    public static Object to(Map<?, ?> schema, Object value) {
        if ("string".equals(schema.get("type"))) {
            // A fraction may have lost its last zeros.
            return value instanceof Integer || value instanceof Long || value instanceof BigInteger
                    ? value.toString()
                    : value;
        }
        Object decoded = value instanceof String text ? decode(text, schema) : value;
        if (decoded instanceof List<?> list && schema.get("items") instanceof Map<?, ?> items) {
            return list.stream()
                    .map(item -> item == null ? null : to(items, item))
                    .toList();
        }
        return decoded;
    }

    public static boolean isEmpty(@Nullable Object value) {
        return value == null
                || (value instanceof String text && text.isBlank())
                || (value instanceof Map<?, ?> object && object.isEmpty())
                || (value instanceof List<?> list
                        && list.stream().allMatch(item -> item instanceof Number number && number.doubleValue() == 0));
    }

    private static Object decode(String text, Map<?, ?> schema) {
        try {
            String json = "boolean".equals(schema.get("type")) ? text.toLowerCase(Locale.ROOT) : text;
            return Objects.requireNonNullElse(JSON.readValue(json, Object.class), "");
        } catch (JsonProcessingException whichTheParameterReports) {
            return text;
        }
    }
}
