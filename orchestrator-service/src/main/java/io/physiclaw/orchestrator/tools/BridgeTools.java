package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.bridge.PhoneRoute;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.tools.typing.Clipboard;
import io.physiclaw.orchestrator.tools.typing.Shortcuts;
import io.physiclaw.orchestrator.touch.DetailedView;
import io.physiclaw.orchestrator.touch.Observation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tools that use the phone's bridge where it has one. */
final class BridgeTools {
    static final Parameter<String> TEXT = longText(1, "What to copy.");

    private static final Parameter<ScreenBox> REGION =
            Bbox.area("region", "A bbox to picture alone, in more detail.").optional();

    static final Tool SCREENSHOT = new Tool(
            "screenshot",
            "A sharper view than peek, for small print: the phone's own screenshot if set up (15 s; apps can notice), or else merged camera frames.",
            Effect.NAVIGATES,
            List.of(REGION),
            BridgeTools::screenshot);
    static final Tool SEND_TO_CLIPBOARD = new Tool(
            "send_to_clipboard",
            "Put text on the phone's clipboard. It may leave the app and come back. To fill a field, use type_text.",
            Effect.NAVIGATES,
            List.of(TEXT),
            BridgeTools::sendToClipboard);

    private BridgeTools() {}

    static String copied(String text) {
        return "Copied %d chars to phone clipboard".formatted(text.codePointCount(0, text.length()));
    }

    /** Refuses before any touch if the phone has no route to its clipboard. */
    static Clipboard clipboardOf(PhoneSession session, ToolInvocation call) {
        var clipboard = new Clipboard(session, call.launcher());
        try {
            clipboard.requireRoute();
        } catch (Problem none) {
            throw new Problem(none.getMessage() + " Meanwhile, type_text can type on the keyboard.", none);
        }
        return clipboard;
    }

    private static ToolOutcome screenshot(ToolInvocation call) {
        ScreenBox region = call.arguments().find(REGION).orElse(ScreenBox.WHOLE_SCREEN);
        return call.inSteps(session -> {
            String why = session.bridge().whyUnknown().orElse("This phone is not set up to send screenshots.");
            Optional<Shortcuts> shortcuts = Shortcuts.proven(session, PhoneRoute.SCREENSHOT_SHORTCUT);
            if (shortcuts.isPresent()) {
                try {
                    return ToolOutcome.done("", shortcuts.get().screenshot(region));
                } catch (Problem problem) {
                    why = problem.getMessage();
                }
            }
            return ToolOutcome.done(
                    "This is the camera's view, merged from %d frames, and not the phone's own screenshot. %s"
                            .formatted(DetailedView.MERGED_FRAMES, why),
                    new DetailedView(session.screen()).sharpen(session.look(), region));
        });
    }

    private static ToolOutcome sendToClipboard(ToolInvocation call) {
        String text = call.get(TEXT);
        return call.inSteps(session -> {
            Clipboard clipboard = clipboardOf(session, call);
            Observation before = session.currentView();
            clipboard.put(text);
            return clipboard.isBackAt(before)
                    ? ToolOutcome.done(copied(text), Optional.empty())
                    : ToolOutcome.done(
                            copied(text) + ", but the screen is no longer as it was. Go on from this view.",
                            session.look());
        });
    }

    /** The refusal does not quote the text, which may be a password. */
    static Parameter<String> longText(int shortest, String description) {
        return new Parameter<>(
                "text",
                Map.of("type", "string", "maxLength", Clipboard.LONGEST_TEXT, "description", description),
                value -> {
                    if (value instanceof String text
                            && text.length() >= shortest
                            && text.codePointCount(0, text.length()) <= Clipboard.LONGEST_TEXT) {
                        return text.replace("\r\n", "\n");
                    }
                    throw new Problem("text must be a string of %d to %d characters."
                            .formatted(shortest, Clipboard.LONGEST_TEXT));
                });
    }
}
