package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.stream.Stream;

/** The tools that make one gesture. */
final class GestureTools {
    private static final Parameter<Boolean> PAYS =
            Parameter.flag("pays", "true if it pays or orders.").orElse(false);

    static final List<Parameter<?>> AIMED =
            Stream.concat(TargetArgument.PARAMETERS.stream(), Stream.of(PAYS)).toList();

    // Some clients drop a server's instructions, so the warnings that matter stand here too.
    static final Tool TAP = aimed(
            "tap",
            "Tap the centre of one of bbox, element and text. Like every gesture, it returns whether the screen changed, then the new view."
                    + " Pay, send or delete only what the user asked for."
                    + " Peek before you repeat a tap, which could pay or send twice.",
            GestureSpec.TAP);
    static final Tool DOUBLE_TAP = aimed(
            "double_tap",
            "Tap twice quickly, to zoom, like or select a word. It is not a firmer tap.",
            GestureSpec.DOUBLE_TAP);
    static final Tool LONG_PRESS = aimed(
            "long_press",
            "Press for over a second, to open a context menu or start a selection.",
            GestureSpec.LONG_PRESS);
    static final Tool SWIPE = new Tool(
            "swipe",
            "Swipe from the target. To scroll down, swipe up from [0.5, 0.75]. From the screen's edge it may be a system gesture.",
            Effect.MAY_BE_IRREVERSIBLE,
            GestureSpec.swipeParameters(AIMED),
            call -> aim(call, GestureSpec.swipe(call.arguments())));
    static final Tool DRAG = new Tool(
            "drag",
            "Drag the target to a place, and rest before lifting.",
            Effect.MAY_BE_IRREVERSIBLE,
            GestureSpec.dragParameters(AIMED),
            GestureTools::drag);
    static final Tool GO_BACK = new Tool(
            "go_back",
            "Go back one screen. If the screen ignores it, tap its Back, Close or Cancel.",
            Effect.MAY_BE_IRREVERSIBLE,
            List.of(),
            call -> call.withPhone(
                    session -> perform(session, Touch.unaimed(session.profile().back()), "Went back")));

    private GestureTools() {}

    /** A failure after the stroke is no failure of the gesture. */
    static ToolOutcome perform(PhoneSession session, Touch touch, String action) {
        int earlier = session.pipeline().touches();
        try {
            TouchResult result = session.touch(touch);
            // A touch that has changed the screen has shown what it did, and is not slowed by looking back.
            List<Element> toast =
                    result.verdict() == ChangeVerdict.CHANGED ? List.of() : ToastReader.after(result, session.screen());
            return toast.isEmpty()
                    ? ToolOutcome.after(action, result.verdict(), result.observation())
                    : ToolOutcome.afterToast(action, result.verdict(), result.observation(), toast);
        } catch (Problem problem) {
            if (session.pipeline().touches() == earlier) {
                throw problem;
            }
            return ToolOutcome.unseen(action, problem);
        }
    }

    private static Tool aimed(String name, String description, GestureSpec spec) {
        return new Tool(name, description, Effect.MAY_BE_IRREVERSIBLE, AIMED, call -> aim(call, spec));
    }

    /** What lies at the end must be as the caller saw it too, since something is dropped on it. */
    private static ToolOutcome drag(ToolInvocation call) {
        GestureSpec spec = GestureSpec.drag(call.arguments());
        TargetArgument target = TargetArgument.of(call.arguments());
        return call.withPhone(session -> {
            TouchTarget located = target.locate(session);
            Touch touch = spec.on(located).as(purposeOf(call));
            session.pipeline().check(touch.gesture());
            session.pipeline().requireUnchanged(session.callersTarget(call.get(GestureSpec.TO)));
            return perform(session, touch, spec.doneAt(located.box()));
        });
    }

    private static ToolOutcome aim(ToolInvocation call, GestureSpec spec) {
        TargetArgument target = TargetArgument.of(call.arguments());
        return call.withPhone(session -> {
            TouchTarget located = target.locate(session);
            return perform(session, spec.on(located).as(purposeOf(call)), spec.doneAt(located.box()));
        });
    }

    static TouchPurpose purposeOf(ToolInvocation call) {
        return call.get(PAYS) ? new TouchPurpose.Payment() : new TouchPurpose.App();
    }
}
