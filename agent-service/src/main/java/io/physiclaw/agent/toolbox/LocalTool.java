package io.physiclaw.agent.toolbox;

import java.util.List;
import java.util.function.Function;

/**
 * A tool that the agent serves itself, beside the phone's.
 *
 * @param handler returns the text for the model, or throws a {@link Problem} that says what to do instead
 */
public record LocalTool(
        String name, String description, List<Parameter<?>> parameters, Function<Arguments, String> handler) {

    public String inputSchemaJson() {
        return Parameter.schemaOf(parameters).toString();
    }

    /** @throws Problem if the arguments are wrong, in which case the handler has not run, or if the handler fails */
    public String call(String argumentsJson) {
        return handler.apply(Arguments.parse(argumentsJson, parameters));
    }
}
