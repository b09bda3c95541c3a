package io.physiclaw.agent.macro;

import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plays macros for one session. One that stopped is not played again, since its first steps have been done. */
public final class MacroPlayer {
    private static final Parameter<String> NAME = Parameter.text("name", SafeNames.LONGEST, "The macro's name.");
    private static final Parameter<String> START_AT = Parameter.text(
                    "start_at",
                    SafeNames.LONGEST,
                    "The step to begin with, if the phone is already past the earlier ones.")
            .optional();

    private final Macros macros;
    private final MacroPhone phone;
    private final Clock clock;
    private final Set<String> barred = new HashSet<>();

    public MacroPlayer(Macros macros, MacroPhone phone, Clock clock) {
        this.macros = macros;
        this.phone = phone;
        this.clock = clock;
    }

    /** A macro that cannot even start gives a result that says so. */
    public MacroResult play(MacroCall call) {
        return play(call, Optional.empty());
    }

    /** Its text has no view: that is in the last reply that the {@link MacroPhone} gave. A stop is a Problem. */
    public LocalTool tool() {
        return new LocalTool(
                "run_macro",
                "Replay one of the owner's macros. If it stops, it says which steps were done, and you go on from there.",
                List.of(NAME, MacroCall.INPUTS, START_AT),
                arguments -> {
                    MacroResult played = play(MacroCall.of(arguments.get(NAME), arguments), arguments.find(START_AT));
                    if (!played.completed()) {
                        throw new Problem(played.report());
                    }
                    return played.report();
                });
    }

    private MacroResult play(MacroCall call, Optional<String> startAt) {
        Macro macro;
        Placeholders inputs;
        BoxStepCheck boxCheck;
        int first;
        try {
            if (barred.contains(call.name())) {
                throw new Problem("The macro %s has already stopped once in this session. Go on without it."
                        .formatted(call.name()));
            }
            macro = macros.get(call.name());
            boxCheck = macros.boxCheckOf(macro);
            inputs = new Placeholders(macro.complete(call.inputs()));
            first = startAt.map(macro::indexOf).orElse(0);
        } catch (Problem problem) {
            return new MacroResult(false, problem.getMessage() + " Nothing was touched.");
        }
        barred.add(macro.name());
        MacroResult played = new MacroPlayback(macro, boxCheck, inputs, phone, clock).from(first);
        if (played.completed()) {
            barred.remove(macro.name());
        }
        return played;
    }
}
