package io.physiclaw.common.tool;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Ascii;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values that a caller passed to a tool. */
public final class Arguments {
    private static final int LONGEST_QUOTE = 80;

    private final Map<?, ?> values;

    /** A misspelt name is refused, since ignoring it would do what the caller did not mean. */
    public Arguments(Map<?, ?> values, List<Parameter<?>> parameters) {
        List<String> known = parameters.stream().map(Parameter::name).toList();
        for (Object name : values.keySet()) {
            if (!known.contains(name.toString()) && !ArgumentCoercion.isEmpty(values.get(name))) {
                throw new Problem("There is no argument %s. The arguments are %s."
                        .formatted(quote(name), known.isEmpty() ? "none" : String.join(", ", known)));
            }
        }
        this.values = values;
    }

    /**
     * Checks every value at once, instead of when it is read.
     *
     * @param subject names the object in a refusal
     */
    public static Arguments checked(String subject, Object object, List<Parameter<?>> parameters) {
        if (!(object instanceof Map<?, ?> values)) {
            throw Parameter.mismatch(subject, "a JSON object", object);
        }
        var arguments = new Arguments(values, parameters);
        for (Parameter<?> parameter : parameters) {
            if (arguments.find(parameter).isEmpty() && parameter.required()) {
                throw missing(parameter);
            }
        }
        return arguments;
    }

    public <T> Optional<T> find(Parameter<T> parameter) {
        return Optional.<Object>ofNullable(values.get(parameter.name()))
                .filter(value -> !parameter.isLeftOutBy(value))
                .map(parameter::parse)
                .or(parameter::fallback);
    }

    public <T> T get(Parameter<T> parameter) {
        return find(parameter).orElseThrow(() -> missing(parameter));
    }

    /** A caller's value, short and on one line, for a message. */
    public static String quote(Object value) {
        return Ascii.truncate(JsonNodeFactory.instance.pojoNode(value).toString(), LONGEST_QUOTE, "...");
    }

    private static Problem missing(Parameter<?> parameter) {
        return new Problem(parameter.name() + " is required.");
    }
}
