package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.ArgumentCoercion;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The steps of a {@link SequenceTool}, and how they are read from its arguments. */
final class SequenceSteps {
    private static final int FEWEST_STEPS = 2;
    private static final int MOST_STEPS = 5;

    enum Kind {
        TAP,
        DOUBLE_TAP,
        LONG_PRESS,
        SWIPE,
        SEND_TO_CLIPBOARD
    }

    sealed interface Step {
        Kind kind();

        String done();
    }

    record Aimed(Kind kind, GestureSpec spec, ScreenBox target) implements Step {
        @Override
        public String done() {
            return spec.doneAt(target);
        }
    }

    record Copy(Kind kind, String text) implements Step {
        @Override
        public String done() {
            return BridgeTools.copied(text);
        }
    }

    private static final Parameter<Kind> KIND =
            Parameter.oneOf("tool_name", Kind.class, "The tool whose arguments the others are.");

    /** Holds a step's arguments in one of three types, which a schema could describe only by a union. */
    private static final String ARG = "arg";

    private static final List<Parameter<?>> STEP = Stream.concat(
                    Stream.of(KIND),
                    Stream.concat(swipeParameters().stream(), Stream.of(BridgeTools.TEXT))
                            .map(parameter -> parameter.optional().undescribed()))
            .toList();

    static final Parameter<List<Step>> ACTIONS = new Parameter<>(
            "actions",
            Map.of(
                    "type",
                    "array",
                    "minItems",
                    FEWEST_STEPS,
                    "maxItems",
                    MOST_STEPS,
                    "items",
                    Parameter.schemaOf(STEP)),
            SequenceSteps::parseSteps);

    private SequenceSteps() {}

    private static List<Step> parseSteps(Object value) {
        if (!(value instanceof List<?> actions) || actions.size() < FEWEST_STEPS || actions.size() > MOST_STEPS) {
            throw Parameter.mismatch(
                    "actions", "an array of %d to %d steps".formatted(FEWEST_STEPS, MOST_STEPS), value);
        }
        List<Step> steps = new ArrayList<>();
        for (Object action : actions) {
            inStep(steps.size(), () -> steps.add(parseStep(action)));
        }
        return steps;
    }

    private static Step parseStep(Object action) {
        if (!(action instanceof Map<?, ?> given)) {
            throw Parameter.mismatch("A step", "an object", action);
        }
        Map<Object, Object> fields = new HashMap<>(given);
        Object arg = fields.remove(ARG);
        Kind kind = new Arguments(fields, STEP).get(KIND);
        fields.remove(KIND.name());
        fields.values().removeIf(ArgumentCoercion::isEmpty);
        if (arg != null && (fields.isEmpty() || !ArgumentCoercion.isEmpty(arg))) {
            fieldsIn(arg, kind).forEach((name, value) -> {
                if (fields.put(name, value) != null) {
                    throw new Problem("%s is given twice.".formatted(Arguments.quote(name)));
                }
            });
        }
        return switch (kind) {
            case TAP -> new Aimed(kind, GestureSpec.TAP, only(Bbox.PARAMETER, fields));
            case DOUBLE_TAP -> new Aimed(kind, GestureSpec.DOUBLE_TAP, only(Bbox.PARAMETER, fields));
            case LONG_PRESS -> new Aimed(kind, GestureSpec.LONG_PRESS, only(Bbox.PARAMETER, fields));
            case SEND_TO_CLIPBOARD -> new Copy(kind, only(BridgeTools.TEXT, fields));
            case SWIPE -> {
                var swipe = new Arguments(fields, swipeParameters());
                yield new Aimed(kind, GestureSpec.swipe(swipe), swipe.get(Bbox.PARAMETER));
            }
        };
    }

    /** Text to copy stays text, even if it looks like JSON. */
    private static Map<?, ?> fieldsIn(Object arg, Kind kind) {
        boolean copies = kind == Kind.SEND_TO_CLIPBOARD;
        Object value = copies ? arg : ArgumentCoercion.to(Map.of(), arg);
        return value instanceof Map<?, ?> object
                ? object
                : Map.of((copies ? BridgeTools.TEXT : Bbox.PARAMETER).name(), value);
    }

    /** A client that fills in a swipe's defaults does so in every step. */
    private static <T> T only(Parameter<T> parameter, Map<Object, Object> fields) {
        GestureSpec.SWIPE_OPTIONS.forEach(option -> fields.remove(option.name()));
        return new Arguments(fields, List.of(parameter)).get(parameter);
    }

    private static List<Parameter<?>> swipeParameters() {
        return GestureSpec.swipeParameters(List.of(Bbox.PARAMETER));
    }

    static void inStep(int index, Runnable check) {
        try {
            check.run();
        } catch (Problem problem) {
            throw new Problem("Step %d: %s".formatted(index + 1, problem.getMessage()), problem);
        }
    }
}
