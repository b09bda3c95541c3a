package io.physiclaw.agent.macro;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A list of steps that the owner wrote, which runs without a model. */
public record Macro(String name, String description, boolean enabled, List<Input> inputs, List<Step> steps, Path file) {
    static final int MOST_INPUTS = 8;
    static final int MOST_STEPS = 20;
    static final Duration LONGEST_RUN = Duration.ofMinutes(5);

    record Input(String name, String description, Optional<String> fallback, Optional<String> example) {}

    /** @param expectation is checked on a fresh look, after a pause */
    record Step(
            String name,
            String tool,
            ObjectNode arguments,
            Optional<ScreenCondition> skipWhen,
            Optional<Check> guard,
            Optional<Check> expectation) {
        static final String WAIT = "wait";

        Duration pause() {
            return Duration.ofSeconds(
                    tool.equals(WAIT) ? arguments.path("seconds").asInt() : 0);
        }
    }

    record Check(ScreenCondition condition, Optional<String> hint) {}

    public String source() {
        return MacroFile.text(file);
    }

    /** A value for every input. */
    Map<String, String> complete(Map<String, String> given) {
        List<String> names = inputs.stream().map(Input::name).toList();
        given.forEach((input, value) -> {
            if (!names.contains(input)) {
                throw new Problem("The macro %s has no input %s. It has: %s."
                        .formatted(name, Arguments.quote(input), names.isEmpty() ? "none" : String.join(", ", names)));
            }
            // Blank text is on every screen, so it would open any guard.
            if (PromptLines.single(value).isEmpty() || value.length() > MacroCall.LONGEST_INPUT) {
                throw new Problem(
                        "The input %s must have 1 to %d characters.".formatted(input, MacroCall.LONGEST_INPUT));
            }
        });
        return inputs.stream()
                .collect(Collectors.toMap(
                        Input::name,
                        input -> Optional.ofNullable(given.get(input.name()))
                                .or(input::fallback)
                                .orElseThrow(() -> new Problem("The macro %s needs the input %s: %s"
                                        .formatted(name, input.name(), input.description())))));
    }

    int indexOf(String step) {
        List<String> names = steps.stream().map(Step::name).toList();
        if (!names.contains(step)) {
            throw new Problem("The macro %s has no step %s. Its steps are: %s."
                    .formatted(name, Arguments.quote(step), String.join(", ", names)));
        }
        return names.indexOf(step);
    }
}
