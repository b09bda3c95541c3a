package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.dial.DialPicker;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.util.stream.Stream;

/** The tool that sets a wheel or a slider. */
final class PickTool {
    private static final Parameter<SoughtText> VALUE =
            SoughtText.parameter("value", "As it would be shown, or a slider's N%.");

    static final Tool TOOL = new Tool(
            "pick",
            "Turn a wheel or move a slider until it shows a value. Aim at the wheel's chosen row, or the slider's knob or label.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            Stream.<Parameter<?>>concat(TargetArgument.PARAMETERS.stream(), Stream.of(VALUE))
                    .toList(),
            PickTool::run);

    private PickTool() {}

    private static ToolOutcome run(ToolInvocation call) {
        SoughtText value = call.get(VALUE);
        TargetArgument target = TargetArgument.of(call.arguments());
        return call.inSteps(session -> {
            TouchTarget located = target.locate(session);
            StepRunner runner = StepRunner.begin(session, "Nothing was moved.");
            session.pipeline().requireUnchanged(located);
            String shown = DialPicker.pick(value.text(), located.box(), runner);
            return ToolOutcome.done("Picked %s. %s".formatted(value, shown), runner.observation());
        });
    }
}
