package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.clipboard.Clipboard;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.tools.Steps.Aimed;
import io.physiclaw.orchestrator.tools.Steps.Copy;
import io.physiclaw.orchestrator.tools.Steps.Step;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tool that makes several gestures and returns one view. */
final class Sequence {
    static final Tool TOOL = new Tool(
            "sequence",
            "Make 2 to 5 gestures when you know every box beforehand, as on a keypad. Only the first target is checked against your last view. It stops at a failure.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            List.of(Steps.ACTIONS),
            Sequence::run);

    private final List<Step> steps;
    private final PhoneSession session;
    private final Call call;
    private final List<String> lines = new ArrayList<>();
    private Verdict verdict = Verdict.UNCHANGED;

    private Sequence(List<Step> steps, PhoneSession session, Call call) {
        this.call = call;
        this.steps = steps;
        this.session = session;
    }

    private static Outcome run(Call call) {
        List<Step> steps = call.get(Steps.ACTIONS);
        return call.withPhone(session -> {
            for (int index = 0; index < steps.size(); index++) {
                Step step = steps.get(index);
                Steps.inStep(index, () -> check(step, session, call));
            }
            if (steps.get(0) instanceof Copy) {
                firstTarget(steps).map(session::callersTarget).ifPresent(session.pipeline()::requireUnchanged);
            }
            return new Sequence(steps, session, call).perform();
        });
    }

    private static void check(Step step, PhoneSession session, Call call) {
        if (step instanceof Aimed aimed) {
            session.pipeline()
                    .check(aimed.motion().gesture().apply(aimed.target().centre()));
        } else {
            BridgeTools.clipboardOf(session, call);
        }
    }

    private static Optional<ScreenBox> firstTarget(List<Step> steps) {
        return steps.stream()
                .flatMap(step -> step instanceof Aimed aimed ? Stream.of(aimed.target()) : Stream.empty())
                .findFirst();
    }

    private Outcome perform() {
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
                return touches() > earlier ? breakOffIn(step, problem) : failAt(step, Outcome.explain(problem));
            }
            noteDone(step);
        }
        return latest.map(view -> Outcome.after(report(), verdict, view)).orElseGet(this::lookAfterwards);
    }

    /** Returns the screen afterwards, if the step has read it. */
    private Optional<Observation> make(Step step) {
        if (step instanceof Aimed aimed) {
            TouchTarget target =
                    lines.isEmpty() ? session.callersTarget(aimed.target()) : TouchTarget.unseen(aimed.target());
            TouchResult result = session.touch(aimed.motion().on(target));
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
                target -> clipboard.putKeeping(target, Chore.begin(session, "The later steps were not made."), text),
                () -> clipboard.put(text));
    }

    /** A gesture that has touched is done, though unseen. A copy that broke off may have left the phone anywhere. */
    private Outcome breakOffIn(Step step, Problem problem) {
        if (step instanceof Aimed) {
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
            return Outcome.after(report(), verdict, session.look());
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

    private int touches() {
        return session.pipeline().touches();
    }
}
