package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.SequenceSteps.Aimed;
import io.physiclaw.orchestrator.tools.SequenceSteps.Copy;
import io.physiclaw.orchestrator.tools.SequenceSteps.Step;
import io.physiclaw.orchestrator.tools.typing.Clipboard;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tool that makes several gestures and returns one view. */
final class SequenceTool {
    static final Tool TOOL = new Tool(
            "sequence",
            "Make 2 to 5 gestures when you know every box beforehand, as on a keypad. Only the first target is checked against your last view. It stops at a failure.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            List.of(SequenceSteps.ACTIONS),
            SequenceTool::run);

    private final List<Step> steps;
    private final PhoneSession session;
    private final ToolInvocation call;
    private final List<String> lines = new ArrayList<>();
    private ChangeVerdict verdict = ChangeVerdict.UNCHANGED;

    private SequenceTool(List<Step> steps, PhoneSession session, ToolInvocation call) {
        this.call = call;
        this.steps = steps;
        this.session = session;
    }

    private static ToolOutcome run(ToolInvocation call) {
        List<Step> steps = call.get(SequenceSteps.ACTIONS);
        return call.withPhone(session -> {
            for (int index = 0; index < steps.size(); index++) {
                Step step = steps.get(index);
                SequenceSteps.inStep(index, () -> check(step, session, call));
            }
            if (steps.get(0) instanceof Copy) {
                firstTarget(steps).map(session::callersTarget).ifPresent(session.pipeline()::requireUnchanged);
            }
            return new SequenceTool(steps, session, call).perform();
        });
    }

    private static void check(Step step, PhoneSession session, ToolInvocation call) {
        if (step instanceof Aimed aimed) {
            session.pipeline().check(aimed.spec().gesture().apply(aimed.target().centre()));
        } else {
            BridgeTools.clipboardOf(session, call);
        }
    }

    private static Optional<ScreenBox> firstTarget(List<Step> steps) {
        return steps.stream()
                .flatMap(step -> step instanceof Aimed aimed ? Stream.of(aimed.target()) : Stream.empty())
                .findFirst();
    }

    private ToolOutcome perform() {
        Optional<Observation> latest = Optional.empty();
        for (Step step : steps) {
            int earlier = touches();
            if (earlier > 0 && !call.hasTimeForMore()) {
                return failAt(step, "Time ran out before this step. Nothing was touched.");
            }
            try {
                latest = make(step);
            } catch (Problem problem) {
                if (touches() == 0) {
                    throw problem;
                }
                return touches() > earlier ? breakOffIn(step, problem) : failAt(step, ToolOutcome.explain(problem));
            }
            noteDone(step);
        }
        return latest.map(view -> ToolOutcome.after(report(), verdict, view)).orElseGet(this::lookAfterwards);
    }

    /** Returns the screen afterwards, if the step has read it. */
    private Optional<Observation> make(Step step) {
        if (step instanceof Aimed aimed) {
            TouchTarget target =
                    lines.isEmpty() ? session.callersTarget(aimed.target()) : TouchTarget.unseen(aimed.target());
            TouchResult result = session.touch(aimed.spec().on(target));
            verdict = verdict.then(result.verdict());
            return result.after();
        }
        copy(((Copy) step).text(), firstTarget(steps.subList(lines.size() + 1, steps.size())));
        return Optional.empty();
    }

    /** Copying takes many seconds and may leave the app, so the next target is checked again after it. */
    private void copy(String text, Optional<ScreenBox> nextTarget) {
        Clipboard clipboard = BridgeTools.clipboardOf(session, call);
        nextTarget.ifPresentOrElse(
                target ->
                        clipboard.putKeeping(target, StepRunner.begin(session, "The later steps were not made."), text),
                () -> clipboard.put(text));
    }

    /** A gesture that has touched is done, though unseen. A copy that broke off may have left the phone anywhere. */
    private ToolOutcome breakOffIn(Step step, Problem problem) {
        if (step instanceof Aimed) {
            noteDone(step);
            return ToolOutcome.unseen(report(), problem);
        }
        verdict = ChangeVerdict.UNKNOWN;
        return failAt(step, problem.getMessage());
    }

    private ToolOutcome failAt(Step step, String reason) {
        note(step, "FAIL (" + reason + ")");
        return lookAfterwards();
    }

    private ToolOutcome lookAfterwards() {
        try {
            return ToolOutcome.after(report(), verdict, session.look());
        } catch (Problem problem) {
            return ToolOutcome.unseen(report(), problem);
        }
    }

    private void noteDone(Step step) {
        note(step, "ok — " + step.done());
    }

    private void note(Step step, String result) {
        lines.add((lines.size() + 1) + " " + Parameter.spell(step.kind()) + " " + result);
    }

    private String report() {
        return String.join("\n", lines);
    }

    private int touches() {
        return session.pipeline().touches();
    }
}
