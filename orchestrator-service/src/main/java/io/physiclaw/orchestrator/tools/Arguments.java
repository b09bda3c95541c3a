package io.physiclaw.orchestrator.tools;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Ascii;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values that a caller passed to a tool. */
final class Arguments {
    private static final int LONGEST_QUOTE = 80;

    private final Map<?, ?> values;

    /** A misspelt name is refused, since ignoring it would make a gesture that the caller did not mean. */
    Arguments(Map<?, ?> values, List<Parameter<?>> parameters) {
        List<String> known = parameters.stream().map(Parameter::name).toList();
        for (Object name : values.keySet()) {
            if (!known.contains(name.toString()) && !ArgumentCoercion.isEmpty(values.get(name))) {
                throw new Problem("There is no argument %s. The arguments are %s."
                        .formatted(quote(name), String.join(", ", known)));
            }
        }
        this.values = values;
    }

    <T> Optional<T> find(Parameter<T> parameter) {
        return Optional.<Object>ofNullable(values.get(parameter.name()))
                .filter(value -> !parameter.isLeftOutBy(value))
                .map(parameter::parse)
                .or(parameter::fallback);
    }

    <T> T get(Parameter<T> parameter) {
        return find(parameter).orElseThrow(() -> new Problem(parameter.name() + " is required."));
    }

    /** A caller's value, short and on one line, for a message. */
    static String quote(Object value) {
        return Ascii.truncate(JsonNodeFactory.instance.pojoNode(value).toString(), LONGEST_QUOTE, "...");
    }
}
