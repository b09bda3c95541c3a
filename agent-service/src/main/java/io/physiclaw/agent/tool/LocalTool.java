package io.physiclaw.agent.tool;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A tool that the agent serves itself, beside the phone's.
 *
 * @param handler returns the text for the model, or throws a {@link Problem} that says what to do instead
 */
public record LocalTool(
        String name, String description, List<Parameter<?>> parameters, Function<Arguments, String> handler) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    public String inputSchemaJson() {
        ObjectNode schema = JSON.valueToTree(Parameter.schemaOf(parameters));
        return schema.set("required", schema.withArray("required")).toString();
    }

    /** @throws Problem if the arguments are wrong, in which case the handler has not run, or if the handler fails */
    public String call(String argumentsJson) {
        return handler.apply(Arguments.checked("The arguments", parse(argumentsJson), parameters));
    }

    private static Object parse(String json) {
        try {
            return json.isBlank() ? Map.of() : JSON.readValue(json, Object.class);
        } catch (JsonProcessingException e) {
            throw new Problem(
                    "The arguments are not valid JSON: %s. Send one JSON object.".formatted(Arguments.quote(json)), e);
        }
    }
}
