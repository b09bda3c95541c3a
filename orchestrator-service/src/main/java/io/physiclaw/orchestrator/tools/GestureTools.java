package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.touch.Purpose;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.stream.Stream;

/** The tools that make one gesture. */
final class GestureTools {
    private static final Parameter<Boolean> PAYS =
            Parameter.flag("pays", "true if it pays or orders.").orElse(false);
    private static final List<Parameter<?>> AIMED =
            Stream.concat(Target.PARAMETERS.stream(), Stream.of(PAYS)).toList();

    // Some clients drop a server's instructions, so the warnings that matter stand here too.
    static final Tool TAP = aimed(
            "tap",
            "Tap the centre of one of bbox, element and text. Like every gesture, it returns whether the screen changed, then the new view."
                    + " Pay, send or delete only what the user asked for."
                    + " Peek before you repeat a tap, which could pay or send twice.",
            Motion.TAP);
    static final Tool DOUBLE_TAP = aimed(
            "double_tap",
            "Tap twice quickly, to zoom, like or select a word. It is not a firmer tap.",
            Motion.DOUBLE_TAP);
    static final Tool LONG_PRESS = aimed(
            "long_press", "Press for over a second, to open a context menu or start a selection.", Motion.LONG_PRESS);
    static final Tool SWIPE = new Tool(
            "swipe",
            "Swipe from the target. To scroll down, swipe up from [0.5, 0.75]. From the screen's edge it may be a system gesture.",
            Effect.MAY_BE_IRREVERSIBLE,
            Motion.swipeParameters(AIMED),
            call -> aim(call, Motion.swipe(call.arguments())));
    static final Tool DRAG = new Tool(
            "drag",
            "Drag the target to a place, and rest before lifting.",
            Effect.MAY_BE_IRREVERSIBLE,
            Motion.dragParameters(AIMED),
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
    static Outcome perform(PhoneSession session, Touch touch, String action) {
        int earlier = session.pipeline().touches();
        try {
            TouchResult result = session.touch(touch);
            // A touch that has changed the screen has shown what it did, and is not slowed by looking back.
            List<Element> brief =
                    result.verdict() == Verdict.CHANGED ? List.of() : BriefWords.after(result, session.screen());
            return brief.isEmpty()
                    ? Outcome.after(action, result.verdict(), result.view())
                    : Outcome.afterBriefWords(action, result.verdict(), result.view(), brief);
        } catch (Problem problem) {
            if (session.pipeline().touches() == earlier) {
                throw problem;
            }
            return Outcome.unseen(action, problem);
        }
    }

    private static Tool aimed(String name, String description, Motion motion) {
        return new Tool(name, description, Effect.MAY_BE_IRREVERSIBLE, AIMED, call -> aim(call, motion));
    }

    /** What lies at the end must be as the caller saw it too, since something is dropped on it. */
    private static Outcome drag(Call call) {
        Motion motion = Motion.drag(call.arguments());
        Target target = Target.of(call.arguments());
        return call.withPhone(session -> {
            TouchTarget located = target.locate(session);
            Touch touch = motion.on(located).as(purposeOf(call));
            session.pipeline().check(touch.gesture());
            session.pipeline().requireUnchanged(session.callersTarget(call.get(Motion.TO)));
            return perform(session, touch, motion.doneAt(located.box()));
        });
    }

    private static Outcome aim(Call call, Motion motion) {
        Target target = Target.of(call.arguments());
        return call.withPhone(session -> {
            TouchTarget located = target.locate(session);
            return perform(session, motion.on(located).as(purposeOf(call)), motion.doneAt(located.box()));
        });
    }

    private static Purpose purposeOf(Call call) {
        return call.get(PAYS) ? new Purpose.Payment() : new Purpose.App();
    }
}
