package io.physiclaw.orchestrator.tools;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Ascii;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values that a caller passed to a tool. */
public final class Arguments {
    private static final int LONGEST_QUOTE = 80;

    private final Map<String, Object> values;

    /** A misspelt name is refused, since ignoring it would make a gesture that the caller did not mean. */
    Arguments(Map<String, Object> values, List<Parameter<?>> parameters) {
        List<String> known = parameters.stream().map(Parameter::name).toList();
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw new Problem("There is no argument %s. This tool takes %s."
                        .formatted(quote(name), known.isEmpty() ? "none" : String.join(", ", known)));
            }
        }
        this.values = values;
    }

    <T> T get(Parameter<T> parameter) {
        return Optional.ofNullable(values.get(parameter.name()))
                .map(parameter.parser())
                .or(parameter::fallback)
                .orElseThrow(() -> new Problem(parameter.name() + " is required."));
    }

    /** A caller's value, short and on one line, for an error message. */
    static String quote(Object value) {
        return Ascii.truncate(JsonNodeFactory.instance.pojoNode(value).toString(), LONGEST_QUOTE, "...");
    }
}
