package io.physiclaw.agent.macro;

import io.physiclaw.agent.folder.FolderContents;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** The owner's macros. The agent cannot write one. The folder is read when asked, so edits count at once. */
public final class Macros {
    private static final int MOST_PROMPT_CHARACTERS = 5000;

    private final List<Path> roots;
    private final Path boxChecks;
    private final BooleanSupplier enabled;

    /** @param enabled the setting macros.enabled */
    public Macros(Home home, BooleanSupplier enabled) {
        this.enabled = enabled;
        boxChecks = home.state().resolve("rehearsals");
        roots = TextFiles.places(home, "macros");
    }

    public FolderContents<Macro> contents() {
        return FolderContents.read(roots, MacroFile::in);
    }

    public boolean isOn(Macro macro) {
        return enabled.getAsBoolean() && macro.enabled();
    }

    /** A bounded index for the prompt. It is empty if no macro is enabled, and then run_macro need not be offered. */
    public String promptSection() {
        List<String> entries = contents().entries().stream()
                .filter(this::isOn)
                .map(Macros::entry)
                .toList();
        return entries.isEmpty()
                ? ""
                : "## Macros\nRoutines that the owner rehearsed. Where one fits, run_macro is quicker than making its gestures.\n"
                        + PromptLines.fitting(
                                entries, MOST_PROMPT_CHARACTERS, "There are %d more, which a task may name.")
                        + "\n";
    }

    /** @throws Problem if the macro could not start with these inputs */
    public void check(MacroCall call) {
        get(call.name()).complete(call.inputs());
    }

    BoxStepCheck boxCheckOf(Macro macro) {
        return new BoxStepCheck(macro, boxChecks);
    }

    Macro get(String name) {
        if (!enabled.getAsBoolean()) {
            throw new Problem("Macros are off. The owner can set macros.enabled = true in config.toml.");
        }
        Path folder = roots.stream()
                .map(root -> root.resolve(SafeNames.checked(name)))
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow(() -> new Problem("There is no macro %s. `physiclaw skills` lists them.".formatted(name)));
        Macro macro;
        try {
            macro = MacroFile.in(folder);
        } catch (Problem problem) {
            throw new Problem("The macro %s is malformed. %s".formatted(name, problem.getMessage()), problem);
        }
        if (!macro.enabled()) {
            throw new Problem("The macro %s is off. The owner can set enabled: true in its file.".formatted(name));
        }
        return macro;
    }

    private static String entry(Macro macro) {
        var entry = new StringBuilder("- %s: %s".formatted(macro.name(), macro.description()));
        for (Macro.Input input : macro.inputs()) {
            entry.append("\n  input %s: %s".formatted(input.name(), input.description()));
            input.fallback().ifPresent(value -> entry.append(" (default: %s)".formatted(value)));
            input.example().ifPresent(value -> entry.append(" (such as: %s)".formatted(value)));
        }
        return entry + "\n  steps: "
                + macro.steps().stream().map(Macro.Step::name).collect(Collectors.joining(", "));
    }
}
