package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.agent.tool.ToolSpecification;
import java.util.stream.Stream;

/** The tools' JSON schemas. */
public final class ToolSchemas {
    private ToolSchemas() {}

    public static JsonNode of(ToolSpecification tool) {
        JsonNode schema = LenientJson.parse(tool.toJson()).path("parameters");
        return schema.isObject()
                ? schema
                : LenientJson.object().put("type", "object").set("properties", LenientJson.object());
    }

    /** Kimi takes neither a type beside anyOf nor a list as items. */
    static void simplify(JsonNode node) {
        if (!(node instanceof ObjectNode schema)) {
            return;
        }
        if (schema.path("items").isArray()) {
            schema.set("items", LenientJson.object().set("anyOf", schema.get("items")));
        }
        if (schema.has("anyOf") && schema.has("type")) {
            JsonNode type = schema.remove("type");
            LenientJson.objects(schema.get("anyOf")).forEach(choice -> choice.putIfAbsent("type", type));
        }
        simplify(schema.path("items"));
        Stream.of("properties", "anyOf", "oneOf", "allOf", "$defs")
                .flatMap(keyword -> schema.path(keyword).valueStream())
                .forEach(ToolSchemas::simplify);
    }
}
