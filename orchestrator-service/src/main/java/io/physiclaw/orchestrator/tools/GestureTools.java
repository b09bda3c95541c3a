package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.util.List;

/** The tools that make one gesture. */
final class GestureTools {
    private static final String RETURNS = " Returns whether the screen changed, then the new view.";
    private static final String AIM = " Aim with one of bbox, element and text.";

    static final Tool TAP = aimed("tap", "Tap once, to press a button, open an app or choose a row.", Motion.TAP);
    static final Tool DOUBLE_TAP = aimed(
            "double_tap",
            "Tap twice quickly, to zoom, like or select a word. It is not a firmer tap.",
            Motion.DOUBLE_TAP);
    static final Tool LONG_PRESS = aimed(
            "long_press", "Press for over a second, to open a context menu or start a selection.", Motion.LONG_PRESS);
    static final Tool SWIPE = new Tool(
            "swipe",
            "Drag the stylus in a straight line from the target. To scroll down a list, swipe up from its lower part, such as"
                    + " [0.4, 0.7, 0.6, 0.8]. A swipe that starts at the screen's edge may be a system gesture." + AIM
                    + RETURNS,
            Effect.MAY_BE_IRREVERSIBLE,
            Motion.swipeParameters(Target.PARAMETERS),
            call -> aim(call, Motion.swipe(call.arguments())));
    static final Tool HOME_SCREEN = new Tool(
            "home_screen",
            "Leave the current app for the home screen, to start afresh when lost." + RETURNS,
            Effect.NAVIGATES,
            List.of(),
            call -> call.withPhone(
                    session -> perform(session, Touch.unaimed(session.profile().home()), "Went to home screen")));
    static final Tool GO_BACK = new Tool(
            "go_back",
            "Go back one screen, in this phone's own way. Some screens ignore it: then tap their Back, Close or Cancel."
                    + RETURNS,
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
            return Outcome.after(action, result.verdict(), result.view());
        } catch (Problem problem) {
            if (session.pipeline().touches() == earlier) {
                throw problem;
            }
            return Outcome.unseen(action, problem);
        }
    }

    private static Tool aimed(String name, String description, Motion motion) {
        return new Tool(
                name,
                description + AIM + RETURNS,
                Effect.MAY_BE_IRREVERSIBLE,
                Target.PARAMETERS,
                call -> aim(call, motion));
    }

    private static Outcome aim(Call call, Motion motion) {
        Target target = Target.of(call.arguments());
        return call.withPhone(session -> {
            TouchTarget located = target.locate(session);
            return perform(session, motion.on(located), motion.doneAt(located.box()));
        });
    }
}
