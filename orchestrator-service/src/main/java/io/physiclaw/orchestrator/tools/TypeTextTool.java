package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.ArmClient.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.tools.typing.Clipboard;
import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import io.physiclaw.orchestrator.tools.typing.Paster;
import io.physiclaw.orchestrator.tools.typing.TextEntry;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The tool that enters text. */
final class TypeTextTool {
    private static final Parameter<String> TEXT = BridgeTools.longText(0, "Exactly what to enter.");
    private static final Parameter<SoughtText> FIELD = SoughtText.parameter(
                    "field", "Or the field's label or placeholder.")
            .optional();

    private static final Parameter<Boolean> ENTER = Parameter.flag(
                    "enter", "Then tap Enter, which may send, if the field matches.")
            .orElse(false);
    private static final Parameter<Boolean> REPLACE =
            Parameter.flag("replace", "Empty the field first.").optional();
    private static final Parameter<Integer> SKIP = Parameter.integer(
                    "skip", 0, Clipboard.LONGEST_TEXT, "Only as a result says.")
            .optional();

    /** A tap and its view, on a slow rig. */
    private static final Duration TAP = Duration.ofSeconds(7);

    private TypeTextTool() {}

    static Tool using(KeyboardMemory keyboards) {
        return new Tool(
                "type_text",
                "Type or paste text at the cursor, or in the field that bbox, element or field names. A line break is"
                        + " never pressed. Says whether the field reads back as the text.",
                Tool.Effect.MAY_BE_IRREVERSIBLE,
                List.of(TEXT, TargetArgument.BBOX, TargetArgument.ELEMENT, FIELD, ENTER, REPLACE, SKIP),
                call -> run(call, keyboards));
    }

    private static ToolOutcome run(ToolInvocation call, KeyboardMemory keyboards) {
        TextEntry.Request request = requestOf(call);
        boolean thenEnter = call.get(ENTER);
        List<TargetArgument> targets = TargetArgument.given(call.arguments(), FIELD);
        if (targets.size() > 1) {
            throw new Problem("Give at most one of bbox, element and field.");
        }
        return call.inSteps(session -> {
            // A tap on the field would move the cursor from where the last part left it.
            Optional<TouchTarget> field = targets.stream()
                    .filter(any -> request.skipped() == 0)
                    .findFirst()
                    .map(target -> target.locate(session));
            var entry = new TextEntry(
                    request, field, session, keyboards, new Paster(new Clipboard(session, call.launcher())));
            TextEntry.Report report = entry.enter();
            if (report.stoppedBy().isPresent()) {
                return ToolOutcome.failed(report.stoppedBy().get(), report.words(), report.observation());
            }
            return thenEnter
                    ? pressEnter(entry, report, session)
                    : ToolOutcome.done(report.words(), report.observation());
        });
    }

    private static TextEntry.Request requestOf(ToolInvocation call) {
        String text = call.get(TEXT);
        boolean replaces = call.arguments().find(REPLACE).orElse(false);
        int skip = call.arguments().find(SKIP).orElse(0);
        if (text.isEmpty() && !replaces) {
            throw new Problem("text is empty. To clear a field, give replace: true as well.");
        }
        if (skip > 0 && skip >= text.codePointCount(0, text.length())) {
            throw new Problem("skip leaves nothing of text. Give the whole text with it.");
        }
        return new TextEntry.Request(
                text.substring(text.offsetByCodePoints(0, skip)), skip, replaces && skip == 0, true);
    }

    /** An ordinary, guarded tap. Its refusal is no failure, which would invite typing the text again. */
    private static ToolOutcome pressEnter(TextEntry entry, TextEntry.Report report, PhoneSession session) {
        try {
            if (!report.matched()) {
                throw new Problem("The field was not seen to match.");
            }
            if (!TimeLeft.allows(TAP)) {
                throw new Problem("The call's time ran out.");
            }
            TouchTarget key = report.observation()
                    .flatMap(entry::enterKey)
                    .orElseThrow(() -> new Problem("The keyboard's Enter key cannot be made out."));
            return GestureTools.perform(
                    session, Touch.tap(key), report.words() + " That was before Enter, which was then tapped");
        } catch (Problem problem) {
            String enter = mayHaveTouched(problem) ? "may have been" : "was not";
            return ToolOutcome.done(
                    "%s Enter %s tapped. %s".formatted(report.words(), enter, problem.getMessage()),
                    problem instanceof TouchRefused refused
                            ? Optional.of(refused.observation())
                            : report.observation());
        }
    }
}
