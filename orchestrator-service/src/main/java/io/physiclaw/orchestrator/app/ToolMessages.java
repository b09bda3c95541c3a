package io.physiclaw.orchestrator.app;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.proto.tools.ToolReply;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A tool's call and its reply, as gRPC carries them. */
final class ToolMessages {
    private static final ObjectMapper JSON = new ObjectMapper();

    private ToolMessages() {}

    static Tool named(String name, List<Tool> tools) {
        return tools.stream()
                .filter(tool -> tool.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Problem("There is no such tool."));
    }

    static Map<String, Object> arguments(String json) {
        try {
            Map<String, Object> values = JSON.readValue(json, new TypeReference<>() {});
            return Objects.requireNonNullElse(values, Map.of());
        } catch (JsonProcessingException e) {
            throw new Problem("The arguments must be a JSON object.", e);
        }
    }

    /** Without the view. */
    static ToolReply.Builder summary(ToolResponse response) {
        return ToolReply.newBuilder()
                .setReport(response.report())
                .setFailed(response.failed())
                .setScreen(
                        switch (response.verdict()) {
                            case CHANGED -> ToolReply.Screen.CHANGED;
                            case UNCHANGED -> ToolReply.Screen.UNCHANGED;
                            case UNKNOWN -> ToolReply.Screen.SCREEN_UNSPECIFIED;
                        });
    }
}
