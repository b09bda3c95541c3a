package io.physiclaw.agent.macro;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.primitives.Doubles;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.provider.LenientJson;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.tools.TouchList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Writes a session's turns, or the owner's touches, as the text of a {@code MACRO.yml}. Each touch is guarded by the label that it landed on. */
public final class MacroDraft {
    private static final Set<String> NOT_IN_A_MACRO = Set.of("sequence", "enter_payment_pin");
    private static final int LONGEST_DESCRIPTION = 100;
    private static final double HALF_A_POINT = 0.003;
    private static final double HALF_A_ROW = 0.02;

    private record Step(int number, String tool, String argumentsJson, Optional<ResolvedAction> action) {}

    private MacroDraft() {}

    public static String of(String name, List<TouchList.Touch> touches) {
        List<Step> steps = new ArrayList<>();
        for (TouchList.Touch touch : touches) {
            if (StepReader.TOOLS.contains(touch.getTool())) {
                ResolvedAction action = ResolvedAction.of(
                        touch.getTool(), LenientJson.parse(touch.getArgumentsJson()), touch.hasView(), touch.getView());
                steps.add(new Step(steps.size() + 1, touch.getTool(), touch.getArgumentsJson(), Optional.of(action)));
            }
        }
        return text(name, "Repeats touches that the owner made in the console", steps);
    }

    public static String of(String name, String task, List<TurnRecord> turns) {
        turns.stream()
                .filter(turn -> NOT_IN_A_MACRO.contains(turn.tool()) && !turn.failed())
                .findFirst()
                .ifPresent(turn -> {
                    throw new Problem("Turn %d used %s, which a macro cannot.".formatted(turn.number(), turn.tool()));
                });
        // What follows the verdict only leaves the phone on its home screen.
        List<Step> steps = turns.stream()
                .takeWhile(turn -> !turn.tool().equals("end_session") || turn.failed())
                .filter(turn -> StepReader.TOOLS.contains(turn.tool())
                        && !turn.failed()
                        && turn.result().isPresent())
                .map(turn -> new Step(turn.number(), turn.tool(), turn.argumentsJson(), turn.action()))
                .toList();
        return text(name, task, steps);
    }

    private static String text(String name, String description, List<Step> steps) {
        if (steps.isEmpty() || steps.size() > Macro.MOST_STEPS) {
            throw new Problem("That made %d steps on the phone, and a macro has 1 to %d."
                    .formatted(steps.size(), Macro.MOST_STEPS));
        }
        return "name: %s\ndescription: %s\nenabled: true\nsteps:\n%s"
                .formatted(
                        quoted(SafeNames.checked(name)),
                        quoted(PromptLines.single(description, LONGEST_DESCRIPTION)),
                        steps.stream().map(MacroDraft::step).collect(Collectors.joining()));
    }

    private static String step(Step step) {
        var given = (ObjectNode) LenientJson.parse(step.argumentsJson());
        ObjectNode arguments =
                step.action().map(action -> action.withoutIds(given)).orElse(given);
        Optional<ResolvedAction.Spot> spot = step.action()
                .filter(action -> action.spots().size() == 1)
                .map(action -> action.spots().get(0));
        spot.filter(any -> arguments.has("bbox"))
                .ifPresent(at -> arguments.set(
                        "bbox",
                        LenientJson.parse(box(
                                at.x() - HALF_A_POINT,
                                at.y() - HALF_A_POINT,
                                at.x() + HALF_A_POINT,
                                at.y() + HALF_A_POINT))));
        String with = arguments
                .propertyStream()
                .filter(argument -> !argument.getKey().equals("picture"))
                .map(argument -> "%s: %s"
                        .formatted(
                                quoted(argument.getKey()),
                                argument.getValue().isTextual()
                                        ? literal(argument.getValue().asText())
                                        : argument.getValue()))
                .collect(Collectors.joining(", "));
        String label = step.action().map(ResolvedAction::label).orElse("");
        return "  - name: turn-%d\n    tool: %s\n    with: {%s}\n".formatted(step.number(), step.tool(), with)
                + spot.filter(any -> !label.isBlank() && arguments.has("bbox"))
                        .map(at -> "    guard: {require: {text: %s, within: %s}}\n"
                                .formatted(literal(label), box(0, at.y() - HALF_A_ROW, 1, at.y() + HALF_A_ROW)))
                        .orElse("");
    }

    private static String box(double... edges) {
        return DoubleStream.of(edges)
                .mapToObj(edge -> String.format(Locale.ROOT, "%.3f", Doubles.constrainToRange(edge, 0, 1)))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    /** No brace in it is a placeholder. */
    private static String literal(String text) {
        return quoted(text.replaceAll("[{}]", "$0$0"));
    }

    /** A JSON string is a YAML string. */
    private static String quoted(String text) {
        return TextNode.valueOf(text).toString();
    }
}
