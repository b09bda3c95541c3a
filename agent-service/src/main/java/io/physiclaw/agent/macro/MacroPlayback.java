package io.physiclaw.agent.macro;

import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.View;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One run through a macro's steps. Nothing in it is retried. */
final class MacroPlayback {
    private static final Set<String> PRESSES = Set.of("tap", "double_tap", "long_press");

    /** A report quotes neither the screen nor the text, so only type_text itself can say this. */
    private static final String TEXT_DIFFERS = "field: differs";

    private final Macro macro;
    private final BoxStepCheck boxCheck;
    private final Placeholders inputs;
    private final MacroPhone phone;
    private final Clock clock;
    private final List<String> outcomes = new ArrayList<>();
    private Optional<ToolReply> lastReply = Optional.empty();
    private boolean pressHadNoEffect;

    MacroPlayback(Macro macro, BoxStepCheck boxCheck, Placeholders inputs, MacroPhone phone, Clock clock) {
        this.macro = macro;
        this.boxCheck = boxCheck;
        this.inputs = inputs;
        this.phone = phone;
        this.clock = clock;
    }

    MacroResult from(int first) {
        Instant deadline = clock.instant().plus(Macro.LONGEST_RUN);
        outcomes.addAll(Collections.nCopies(first, "left out"));
        for (Macro.Step step : macro.steps().subList(first, macro.steps().size())) {
            try {
                if (clock.instant().plus(step.pause()).isAfter(deadline)) {
                    throw new Problem("not done. A macro may take only %d s.".formatted(Macro.LONGEST_RUN.toSeconds()));
                }
                outcomes.add(play(step));
            } catch (Problem stop) {
                outcomes.add(stop.getMessage());
                return result(
                        false,
                        "stopped at step %d. Go on from the screen as it is, and repeat no step that was done."
                                .formatted(outcomes.size()));
            }
        }
        boxCheck.keep();
        return result(true, "ran to its end.");
    }

    private String play(Macro.Step step) {
        if (step.skipWhen()
                .filter(condition -> condition.proves(true, view(), inputs))
                .isPresent()) {
            return "skipped, as its skip_when holds";
        }
        step.guard().ifPresent(this::require);
        if (step.guard().isEmpty() && step.arguments().has("bbox")) {
            requireUsualScreen(step);
        }
        if (step.tool().equals(Macro.Step.WAIT)) {
            phone.pause(step.pause());
            // Also with nothing to expect: the rig refuses a touch on a screen that its caller has not seen.
            look();
            pressHadNoEffect = false;
            step.expectation().ifPresent(this::require);
        } else {
            ToolReply reply = call(step.tool(), inputs.fill(step.arguments()).toString());
            if (!reply.getApprovalId().isEmpty()) {
                throw new Problem("stopped for the owner's approval. " + PromptLines.single(reply.getReport()));
            }
            if (reply.getFailed()) {
                throw new Problem("failed. " + PromptLines.single(reply.getReport()));
            }
            if (step.tool().equals("type_text") && reply.getReport().contains(TEXT_DIFFERS)) {
                throw new Problem(
                        "done, but the next step might send the wrong text. " + PromptLines.single(reply.getReport()));
            }
            pressHadNoEffect = PRESSES.contains(step.tool()) && reply.getScreen() == ToolReply.Screen.UNCHANGED;
        }
        return "done";
    }

    private void requireUsualScreen(Macro.Step step) {
        if (pressHadNoEffect) {
            throw new Problem(
                    "not done. The last touch changed nothing, and no guard says that this is the right screen.");
        }
        if (!boxCheck.agrees(step, view(), inputs)) {
            throw new Problem("not done. The screen differs from the one on which this step first worked.");
        }
    }

    private void require(Macro.Check check) {
        View view = view();
        if (!check.condition().proves(true, view, inputs)) {
            throw new Problem("not done. The screen should show %s, but %s.%s"
                    .formatted(
                            check.condition().describe(inputs),
                            check.condition().proves(false, view, inputs)
                                    ? "it differs"
                                    : "the picture is too poor to tell",
                            check.hint()
                                    .map(hint -> " Hint: " + PromptLines.single(inputs.fill(hint)))
                                    .orElse("")));
        }
    }

    /** A gesture brings its own view, which saves a look. */
    private View view() {
        return lastReply.filter(ToolReply::hasView).map(ToolReply::getView).orElseGet(this::look);
    }

    private View look() {
        ToolReply reply = call("peek", "{}");
        if (reply.getFailed() || !reply.hasView()) {
            throw new Problem("not done. The screen could not be seen. " + PromptLines.single(reply.getReport()));
        }
        return reply.getView();
    }

    private ToolReply call(String tool, String argumentsJson) {
        lastReply = Optional.empty();
        try {
            ToolReply reply = phone.call(tool, argumentsJson);
            lastReply = Optional.of(reply);
            return reply;
        } catch (Problem problem) {
            String outcome = tool.equals("peek") ? "not done. " : "may or may not have been done. ";
            throw new Problem(outcome + problem.getMessage(), problem);
        }
    }

    private MacroResult result(boolean completed, String verdict) {
        var report = new StringBuilder("The macro %s %s".formatted(macro.name(), verdict));
        for (int index = 0; index < macro.steps().size(); index++) {
            Macro.Step step = macro.steps().get(index);
            report.append("\n%d %s (%s): %s"
                    .formatted(
                            index + 1,
                            step.name(),
                            step.tool(),
                            index < outcomes.size() ? outcomes.get(index) : "not reached"));
        }
        return new MacroResult(completed, report.toString());
    }
}
