package io.physiclaw.agent.macro;

import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.common.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a {@code MACRO.yml} whole or not at all, so that a slip in the last step is found before the first touch. */
final class MacroFile {
    static final String NAME = "MACRO.yml";
    private static final int MOST_KILOBYTES = 64;
    private static final int LONGEST_LINE = 200;
    private static final Pattern INPUT_NAME = Pattern.compile("[a-z][a-z0-9_]{0,63}");

    private MacroFile() {}

    static Macro in(Path folder) {
        Path file = folder.resolve(NAME);
        YamlField top = YamlField.parse(text(file));
        top.allowOnly("name", "description", "enabled", "inputs", "steps");
        String name = SafeNames.checked(top.get("name").text());
        if (!name.equals(folder.getFileName().toString())) {
            throw top.get("name").wrong("must be the same as the folder's name");
        }
        if (top.find("enabled").filter(flag -> !flag.value().isBoolean()).isPresent()) {
            throw top.get("enabled").wrong("must be true or false");
        }
        List<Macro.Input> inputs = top.find("inputs").map(MacroFile::inputs).orElse(List.of());
        return new Macro(
                name,
                line(top.get("description")),
                top.get("enabled").value().asBoolean(true),
                inputs,
                steps(top.get("steps"), inputs),
                file);
    }

    static String text(Path file) {
        return TextFiles.read(file, MOST_KILOBYTES)
                .orElseThrow(() -> new Problem("The folder has no %s. Add one.".formatted(NAME)));
    }

    private static List<Macro.Input> inputs(YamlField inputs) {
        if (inputs.keys().size() > Macro.MOST_INPUTS) {
            throw inputs.wrong("can be %d at most".formatted(Macro.MOST_INPUTS));
        }
        return inputs.keys().stream().map(name -> input(name, inputs.get(name))).toList();
    }

    private static Macro.Input input(String name, YamlField input) {
        if (!INPUT_NAME.matcher(name).matches()) {
            throw input.wrong("must be named with lowercase letters, digits and underscores, a letter first");
        }
        input.allowOnly("description", "default", "example");
        Function<String, Optional<String>> optional =
                key -> input.find(key).filter(field -> !field.value().isNull()).map(MacroFile::line);
        return new Macro.Input(
                name, line(input.get("description")), optional.apply("default"), optional.apply("example"));
    }

    private static List<Macro.Step> steps(YamlField field, List<Macro.Input> inputs) {
        var reader = new StepReader(
                new Placeholders(inputs.stream().collect(Collectors.toMap(Macro.Input::name, input -> ""))));
        List<Macro.Step> steps =
                field.items(1, Macro.MOST_STEPS).stream().map(reader::read).toList();
        Set<String> names = new HashSet<>();
        for (Macro.Step step : steps) {
            if (!names.add(step.name())) {
                throw field.wrong("has the name %s twice: rename one".formatted(step.name()));
            }
        }
        if (steps.stream()
                        .map(Macro.Step::pause)
                        .reduce(Duration.ZERO, Duration::plus)
                        .compareTo(Macro.LONGEST_RUN)
                >= 0) {
            throw field.wrong(
                    "spend all of a run's %d s waiting: shorten the waits".formatted(Macro.LONGEST_RUN.toSeconds()));
        }
        return steps;
    }

    /** These go into every prompt. */
    private static String line(YamlField field) {
        String text = field.text();
        if (text.lines().count() > 1 || text.length() > LONGEST_LINE) {
            throw field.wrong("must be one line of at most %d characters".formatted(LONGEST_LINE));
        }
        return text;
    }
}
