package io.physiclaw.orchestrator.tools;

import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.dial.Picking;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.util.stream.Stream;

/** The tool that sets a wheel or a slider. */
final class Pick {
    private static final Parameter<Phrase> VALUE = Parameter.phrase("value", "As it would be shown, or a slider's N%.");

    static final Tool TOOL = new Tool(
            "pick",
            "Turn a wheel or move a slider until it shows a value. Aim at the wheel's chosen row, or the slider's knob or label.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            Stream.<Parameter<?>>concat(Target.PARAMETERS.stream(), Stream.of(VALUE))
                    .toList(),
            Pick::run);

    private Pick() {}

    private static Outcome run(Call call) {
        Phrase value = call.get(VALUE);
        Target target = Target.of(call.arguments());
        return call.inSteps(session -> {
            TouchTarget located = target.locate(session);
            Chore chore = Chore.begin(session, "Nothing was moved.");
            session.pipeline().requireUnchanged(located);
            String shown = Picking.pick(value.text(), located.box(), chore);
            return Outcome.done("Picked %s. %s".formatted(value, shown), chore.view());
        });
    }
}
