package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.Arm.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.clipboard.Clipboard;
import io.physiclaw.orchestrator.clipboard.Paster;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.typing.Keyboards;
import io.physiclaw.orchestrator.typing.TextEntry;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The tool that enters text. */
final class TypeText {
    private static final Parameter<String> TEXT = Parameter.longText("Exactly what to enter.");
    private static final Parameter<Phrase> FIELD = Parameter.phrase(
                    "field", "Instead of bbox: the whole label or placeholder of exactly one row on the screen.")
            .optional();

    private static final Parameter<Boolean> ENTER = Parameter.flag(
                    "enter", "Then tap the keyboard's Enter key, which may send, but only if the field matches.")
            .orElse(false);

    /** A tap and its view, on a slow rig. */
    private static final Duration TAP = Duration.ofSeconds(7);

    private TypeText() {}

    static Tool using(Keyboards keyboards) {
        return new Tool(
                "type_text",
                "Enter text at the cursor, or in the field that one of bbox, element and field names. Up to about 25"
                        + " ASCII characters are typed on the on-screen keyboard; other text is pasted, if the phone is set"
                        + " up for that. A line break is pasted, never pressed. It deletes nothing. Returns whether the field"
                        + " reads back as the text, then the new view.",
                Tool.Effect.MAY_BE_IRREVERSIBLE,
                List.of(TEXT, Target.BBOX, Target.ELEMENT, FIELD, ENTER),
                call -> run(call, keyboards));
    }

    private static Outcome run(Call call, Keyboards keyboards) {
        String text = call.get(TEXT);
        boolean thenEnter = call.get(ENTER);
        List<Target> targets = Target.given(call.arguments(), FIELD);
        if (targets.size() > 1) {
            throw new Problem("Give at most one of bbox, element and field.");
        }
        return call.inSteps(session -> {
            Optional<TouchTarget> field = targets.stream().findFirst().map(target -> target.locate(session));
            var entry = new TextEntry(text, session, keyboards, new Paster(new Clipboard(session, new AppLauncher())));
            TextEntry.Report report = entry.into(field);
            if (report.stoppedBy().isPresent()) {
                return Outcome.failed(report.stoppedBy().get(), report.words(), report.sight());
            }
            return thenEnter ? pressEnter(entry, report, session) : Outcome.done(report.words(), report.sight());
        });
    }

    /** An ordinary, guarded tap. Its refusal is no failure, which would invite typing the text again. */
    private static Outcome pressEnter(TextEntry entry, TextEntry.Report report, PhoneSession session) {
        try {
            if (!report.matched()) {
                throw new Problem("The field was not seen to match.");
            }
            if (!TimeLeft.allows(TAP)) {
                throw new Problem("The call's time ran out.");
            }
            TouchTarget key = report.sight()
                    .flatMap(entry::enterKey)
                    .orElseThrow(() -> new Problem("The keyboard's Enter key cannot be made out."));
            return GestureTools.perform(
                    session, Touch.tap(key), report.words() + " That was before Enter, which was then tapped");
        } catch (Problem problem) {
            String enter = mayHaveTouched(problem) ? "may have been" : "was not";
            return Outcome.done(
                    "%s Enter %s tapped. %s".formatted(report.words(), enter, problem.getMessage()),
                    problem instanceof Declined declined ? Optional.of(declined.view()) : report.sight());
        }
    }
}
