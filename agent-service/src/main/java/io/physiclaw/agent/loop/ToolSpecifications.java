package io.physiclaw.agent.loop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import io.physiclaw.agent.session.ToolDispatcher;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.agent.tool.Toolset;
import java.util.List;
import java.util.stream.Stream;

/** Converts the tools to the specifications that a model is sent. */
final class ToolSpecifications {
    private ToolSpecifications() {}

    static List<ToolSpecification> of(LocalTool note, Toolset tools) {
        return Streams.concat(
                        Stream.of(specification(note.name(), note.description(), schema(note.inputSchemaJson()))),
                        tools.phone().getToolsList().stream()
                                .map(tool -> action(tool.getName(), tool.getDescription(), tool.getInputSchemaJson())),
                        tools.local().stream()
                                .map(tool -> action(tool.name(), tool.description(), tool.inputSchemaJson())))
                .toList();
    }

    private static ToolSpecification action(String name, String description, String schemaJson) {
        ObjectNode schema = schema(schemaJson);
        ObjectNode properties = schema.withObjectProperty("properties");
        // Whether a picture comes depends on the model, not on its choice.
        properties.remove("picture");
        // The instructions say what they are for, once for all tools.
        properties.putObject(TurnPolicy.NOTE_ARGUMENT).put("type", "string");
        properties.putObject(TurnPolicy.SCRATCHPAD_ARGUMENT).put("type", "string");
        return specification(name, description, schema);
    }

    private static ObjectNode schema(String json) {
        return ToolDispatcher.parse(json).orElseThrow();
    }

    /** Each property stays raw, or its limits would be lost. */
    private static ToolSpecification specification(String name, String description, ObjectNode schema) {
        var parameters = JsonObjectSchema.builder()
                .required(schema.path("required")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        schema.path("properties")
                .forEachEntry(
                        (property, type) -> parameters.addProperty(property, JsonRawSchema.from(type.toString())));
        return ToolSpecification.builder()
                .name(name)
                .description(description)
                .parameters(parameters.build())
                .build();
    }
}
