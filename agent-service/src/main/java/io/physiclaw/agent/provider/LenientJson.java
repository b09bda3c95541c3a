package io.physiclaw.agent.provider;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses response bodies and lines that may not be valid JSON. */
public final class LenientJson {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private LenientJson() {}

    /** Missing if the text is not JSON. */
    public static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static boolean has(JsonNode node, String field, String value) {
        return node.path(field).asText().equals(value);
    }

    /** Those that are there, in one line. */
    static String texts(JsonNode node, String... pointers) {
        return Stream.of(pointers)
                .map(pointer -> node.at(pointer).asText(""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(": "));
    }

    /** The elements of an array of objects. */
    static List<ObjectNode> objects(JsonNode array) {
        return array.valueStream().map(ObjectNode.class::cast).toList();
    }
}
