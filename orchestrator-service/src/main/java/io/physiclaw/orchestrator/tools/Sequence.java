package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.clipboard.Clipboard;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.tools.Steps.Copy;
import io.physiclaw.orchestrator.tools.Steps.Step;
import io.physiclaw.orchestrator.tools.Steps.Touch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tool that makes several gestures and reads the screen once. */
final class Sequence {
    static final Tool TOOL = new Tool(
            "sequence",
            "Make 2 to 5 gestures in a row, when you know every box beforehand, as on a keypad. Only the first target is"
                    + " checked against your last view. It stops at the first step that fails. Returns a line for each step, then the new view.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            List.of(Steps.ACTIONS),
            Sequence::run);

    private final List<Step> steps;
    private final Handset handset;
    private final List<String> lines = new ArrayList<>();
    private Verdict verdict = Verdict.UNCHANGED;

    private Sequence(List<Step> steps, Handset handset) {
        this.steps = steps;
        this.handset = handset;
    }

    private static Outcome run(Call call) {
        List<Step> steps = call.get(Steps.ACTIONS);
        return call.withPhone(handset -> {
            for (int index = 0; index < steps.size(); index++) {
                Step step = steps.get(index);
                Steps.inStep(index, () -> check(step, handset));
            }
            firstTarget(steps).ifPresent(target -> Declined.ifChangedUnder(target, handset.callersView(), handset));
            return new Sequence(steps, handset).perform(call);
        });
    }

    private static void check(Step step, Handset handset) {
        if (step instanceof Touch touch) {
            handset.check(touch.motion().at(touch.target()));
        } else {
            BridgeTools.clipboardOf(handset);
        }
    }

    private static Optional<ScreenBox> firstTarget(List<Step> steps) {
        return steps.stream()
                .flatMap(step -> step instanceof Touch touch ? Stream.of(touch.target()) : Stream.empty())
                .findFirst();
    }

    private Outcome perform(Call call) {
        for (Step step : steps) {
            int earlier = handset.touches();
            if (earlier > 0 && !call.hasTimeForMore()) {
                return failAt(step, "Time ran out before this step. Nothing was touched.");
            }
            try {
                make(step);
            } catch (Problem problem) {
                if (handset.touches() == 0) {
                    throw problem;
                }
                return handset.touches() > earlier ? breakOffIn(step, problem) : failAt(step, Outcome.explain(problem));
            }
            noteDone(step);
        }
        return lookAfterwards();
    }

    private void make(Step step) {
        if (step instanceof Touch touch) {
            verdict = verdict.then(handset.perform(touch.motion().at(touch.target())));
        } else if (step instanceof Copy copy) {
            copy(copy.text(), firstTarget(steps.subList(lines.size() + 1, steps.size())));
        }
    }

    /** Copying takes many seconds and may leave the app, so the next target is checked again after it. */
    private void copy(String text, Optional<ScreenBox> nextTarget) {
        Clipboard clipboard = BridgeTools.clipboardOf(handset);
        nextTarget.ifPresentOrElse(
                target -> clipboard.putKeeping(target, handset.look(), text), () -> clipboard.put(text));
    }

    /** A gesture that has touched is done, though unseen. A copy that broke off may have left the phone anywhere. */
    private Outcome breakOffIn(Step step, Problem problem) {
        if (step instanceof Touch) {
            noteDone(step);
            return Outcome.unseen(report(), problem);
        }
        verdict = Verdict.UNKNOWN;
        return failAt(step, problem.getMessage());
    }

    private Outcome failAt(Step step, String reason) {
        note(step, "FAIL (" + reason + ")");
        return lookAfterwards();
    }

    private Outcome lookAfterwards() {
        try {
            return Outcome.after(report(), verdict, handset.look());
        } catch (Problem problem) {
            return Outcome.unseen(report(), problem);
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
}
