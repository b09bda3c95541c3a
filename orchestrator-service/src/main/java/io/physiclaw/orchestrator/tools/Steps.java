package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The steps of a {@link Sequence}, and how they are read from its arguments. */
final class Steps {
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

    record Aimed(Kind kind, Motion motion, ScreenBox target) implements Step {
        @Override
        public String done() {
            return motion.doneAt(target);
        }
    }

    record Copy(Kind kind, String text) implements Step {
        @Override
        public String done() {
            return BridgeTools.copied(text);
        }
    }

    private static final Parameter<Kind> KIND = Parameter.oneOf("tool_name", Kind.class, "The step.");
    private static final Parameter<Object> ARG = new Parameter<>(
            "arg",
            Map.of(
                    "description",
                    "A bare bbox; for a swipe an object as that tool takes; for send_to_clipboard the text.",
                    "anyOf",
                    List.of(Bbox.PARAMETER.schema(), Parameter.schemaOf(swipeParameters()), BridgeTools.TEXT.schema())),
            Function.identity());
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
                    Parameter.schemaOf(List.of(KIND, ARG))),
            Steps::parseSteps);

    private Steps() {}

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
        Arguments step = fieldsOf("A step", action, List.of(KIND, ARG));
        Kind kind = step.get(KIND);
        Object arg = step.get(ARG);
        return switch (kind) {
            case TAP -> new Aimed(kind, Motion.TAP, Bbox.PARAMETER.parser().apply(arg));
            case DOUBLE_TAP ->
                new Aimed(kind, Motion.DOUBLE_TAP, Bbox.PARAMETER.parser().apply(arg));
            case LONG_PRESS ->
                new Aimed(kind, Motion.LONG_PRESS, Bbox.PARAMETER.parser().apply(arg));
            case SEND_TO_CLIPBOARD -> new Copy(kind, BridgeTools.TEXT.parser().apply(arg));
            case SWIPE -> {
                Arguments swipe = fieldsOf("A swipe's arg", arg, swipeParameters());
                yield new Aimed(kind, Motion.swipe(swipe), swipe.get(Bbox.PARAMETER));
            }
        };
    }

    private static List<Parameter<?>> swipeParameters() {
        return Motion.swipeParameters(List.of(Bbox.PARAMETER));
    }

    private static Arguments fieldsOf(String what, Object value, List<Parameter<?>> fields) {
        if (!(value instanceof Map<?, ?> object)) {
            throw Parameter.mismatch(what, "an object", value);
        }
        return new Arguments(object, fields);
    }

    static void inStep(int index, Runnable check) {
        try {
            check.run();
        } catch (Problem problem) {
            throw new Problem("Step %d: %s".formatted(index + 1, problem.getMessage()), problem);
        }
    }
}
