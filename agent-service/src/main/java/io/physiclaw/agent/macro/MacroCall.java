package io.physiclaw.agent.macro;

import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A macro's name, with the values for its inputs. */
public record MacroCall(String name, Map<String, String> inputs) {
    static final int LONGEST_INPUT = 2000;

    private static final Parameter<String> INPUT_NAME = Parameter.text("name", SafeNames.LONGEST, "The input's name.");
    private static final Parameter<String> INPUT_VALUE = Parameter.text("value", LONGEST_INPUT, "Its text.");

    /** A list of pairs, since some providers refuse an object whose keys the schema does not name. */
    public static final Parameter<Map<String, String>> INPUTS = Parameter.list(
                    "inputs",
                    Macro.MOST_INPUTS,
                    Parameter.object("Each input", List.of(INPUT_NAME, INPUT_VALUE), "One input."),
                    "The macro's inputs.")
            .map(MacroCall::byName)
            .optional();

    public static MacroCall of(String name, Arguments arguments) {
        return new MacroCall(name, arguments.find(INPUTS).orElse(Map.of()));
    }

    private static Map<String, String> byName(List<Arguments> pairs) {
        return pairs.stream()
                .collect(Collectors.toMap(
                        pair -> pair.get(INPUT_NAME), pair -> pair.get(INPUT_VALUE), (first, second) -> {
                            throw new Problem("Give each input once.");
                        }));
    }

    public static Optional<MacroCall> ifNamed(String name, Map<String, String> inputs) {
        return name.isEmpty() ? Optional.empty() : Optional.of(new MacroCall(name, inputs));
    }
}
