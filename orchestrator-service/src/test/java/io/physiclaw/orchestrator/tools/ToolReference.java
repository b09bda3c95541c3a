package io.physiclaw.orchestrator.tools;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tools and their parameters, as Markdown tables. */
final class ToolReference {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Field(String name, JsonNode schema) {}

    private ToolReference() {}

    static String of(List<Tool> tools) {
        Multimap<Field, String> users = LinkedHashMultimap.create();
        tools.forEach(tool -> fields("", schemaOf(tool)).forEach(field -> users.put(field, tool.name())));
        return """

                | Tool | Parameters | Effect | What a model is told |
                |---|---|---|---|
                %s
                | Parameter | Of | Values | Meaning |
                |---|---|---|---|
                %s
                """.formatted(
                        tools.stream().map(ToolReference::toolRow).collect(joining()),
                        users.keySet().stream()
                                .map(field -> fieldRow(field, users.get(field), tools.size()))
                                .collect(joining()));
    }

    private static String toolRow(Tool tool) {
        JsonNode schema = schemaOf(tool);
        List<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).toList();
        String parameters = schema.path("properties")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> !name.equals(Tool.PICTURE.name()))
                .map(name -> required.contains(name) ? "**" + code(name) + "**" : code(name))
                .collect(joining(", "));
        String effect = switch (tool.effect()) {
            case LOOKS -> "Looks";
            case NAVIGATES -> "Navigates";
            case MAY_BE_IRREVERSIBLE -> "Acts";
        };
        return row(code(tool.name()), parameters, effect, tool.description());
    }

    private static String fieldRow(Field field, Collection<String> users, int toolCount) {
        JsonNode schema = field.schema();
        return row(
                code(field.name()),
                users.size() == toolCount ? "Every tool" : codes(users.stream()),
                values(schema)
                        + (schema.has("default")
                                ? "; default " + code(schema.get("default").asText())
                                : ""),
                schema.path("description").asText());
    }

    /** With those of an array's objects. */
    private static Stream<Field> fields(String prefix, JsonNode schema) {
        return schema.path("properties").propertyStream().flatMap(property -> {
            var field = new Field(prefix + property.getKey(), property.getValue());
            return Stream.concat(
                    Stream.of(field),
                    fields(field.name() + "[].", field.schema().path("items")));
        });
    }

    private static String values(JsonNode schema) {
        if (schema.has("enum")) {
            return codes(schema.get("enum").valueStream().map(JsonNode::asText));
        }
        return switch (schema.path("type").asText()) {
            case "boolean" -> "`true`, `false`";
            case "integer" -> schema.required("minimum") + " to " + schema.required("maximum");
            case "string" ->
                schema.has("maxLength") ? "up to %s characters".formatted(schema.get("maxLength")) : "text";
            case "array" ->
                schema.has("minItems")
                        ? "%s to %s objects".formatted(schema.get("minItems"), schema.get("maxItems"))
                        : "a box";
            default -> throw new IllegalArgumentException("There are no words yet for " + schema);
        };
    }

    private static JsonNode schemaOf(Tool tool) {
        return JSON.valueToTree(tool.inputSchema());
    }

    private static String codes(Stream<String> names) {
        return names.map(ToolReference::code).collect(joining(", "));
    }

    private static String code(String name) {
        return "`" + name + "`";
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(joining(" | ", "| ", " |\n"));
    }
}
