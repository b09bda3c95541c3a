package io.physiclaw.orchestrator.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One tool, as every kind of client sees it. */
public record Tool(
        String name,
        String title,
        String description,
        Effect effect,
        List<Parameter<?>> parameters,
        Function<Arguments, Reply> handler) {
    public enum Effect {
        LOOKS,
        /** Loses nothing, and twice is the same as once. */
        NAVIGATES,
        MAY_BE_IRREVERSIBLE
    }

    public Map<String, Object> inputSchema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        parameters.forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
        List<String> required = parameters.stream()
                .filter(parameter -> parameter.fallback().isEmpty())
                .map(Parameter::name)
                .toList();
        return Map.of("type", "object", "properties", properties, "required", required, "additionalProperties", false);
    }
}
