package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** One tool, as every kind of client sees it. */
public record Tool(
        String name,
        String description,
        Effect effect,
        List<Parameter<?>> parameters,
        Function<ToolInvocation, ToolOutcome> handler) {
    static final Parameter<Boolean> PICTURE =
            Parameter.flag("picture", "false: listing only.").orElse(true);

    public enum Effect {
        LOOKS,
        /** Loses nothing, and twice is the same as once. */
        NAVIGATES,
        MAY_BE_IRREVERSIBLE
    }

    public Tool {
        parameters = Stream.concat(parameters.stream(), Stream.of(PICTURE)).toList();
    }

    public String title() {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('_', ' ');
    }

    public Map<String, Object> inputSchema() {
        return Parameter.schemaOf(parameters);
    }

    Arguments accept(Map<String, Object> values) {
        return new Arguments(values, parameters);
    }

    ToolOutcome run(ToolInvocation call) {
        return handler.apply(call);
    }
}
