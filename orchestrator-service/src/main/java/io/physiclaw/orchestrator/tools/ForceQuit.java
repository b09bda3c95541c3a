package io.physiclaw.orchestrator.tools;

import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Direction;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.gesture.Speed;
import io.physiclaw.orchestrator.gesture.SwipeSize;
import io.physiclaw.orchestrator.screen.LockScreen;
import io.physiclaw.orchestrator.screen.Row;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;

/** The tool that ends the app in front, by way of the app switcher. */
final class ForceQuit {
    private static final Gesture FLICK_CARD_AWAY =
            Gesture.Swipe.from(new ScreenPoint(0.5, 0.65), Direction.UP, SwipeSize.L, Speed.FAST);

    /** A card shows its app at about three quarters of the size. */
    private static final double SAME_SIZE = 0.1;

    private static final double MOST_AT_SAME_SIZE = 0.3;

    static final Tool TOOL = new Tool(
            "force_quit",
            "End the app that is open, when it is stuck, and go to the home screen. What it has not saved is lost. Returns the new view.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            List.of(),
            call -> call.inSteps(ForceQuit::quit));

    private ForceQuit() {}

    private static Outcome quit(PhoneSession session) {
        PhoneProfile.Bar bar = session.profile().requireBar();
        Observation app = session.look();
        if (app.view().getScreen().getKind() == Screen.Kind.HOME) {
            // From there, the switcher would offer up whichever app was last used.
            throw new Declined(
                    "This looks like the home screen, where there is no app to quit. If it is an app, go to another of its screens first.",
                    app);
        }
        if (LockScreen.isDark(app.view()) || LockScreen.showsFace(app.view())) {
            throw new Declined("The phone is locked. Call unlock_phone first.", app);
        }
        TouchResult opening = session.touch(Touch.unaimed(bar.switcher()));
        Observation switcher = opening.view();
        if (opening.verdict() != Verdict.CHANGED
                || switcher.view().getScreen().getKind() == Screen.Kind.HOME
                || stillFillsScreen(app.view(), switcher.view())) {
            // The swipes that follow would go to the app, where one can delete a message.
            return Outcome.failed("The app switcher did not open, so nothing was quit.", switcher);
        }
        Observation card = switcher;
        for (Gesture gesture : bar.toCurrentCard()) {
            card = session.touch(Touch.unaimed(gesture)).view();
        }
        if (!showsSmaller(app.view(), card.view())) {
            // A home page with few icons looks like an app, and then the card is another's.
            return Outcome.failed(
                    "The switcher's card does not show what was on the screen, so nothing was quit. If it is the app that you mean, swipe it up; otherwise call home_screen.",
                    card);
        }
        Verdict flick = session.touch(Touch.unaimed(FLICK_CARD_AWAY)).verdict();
        Observation home = session.touch(Touch.unaimed(bar.home())).view();
        return flick == Verdict.UNCHANGED
                ? Outcome.failed("The app's card did not move, so it may still be running.", home)
                : Outcome.after("Force-quit current app", Verdict.CHANGED, home);
    }

    /** A stuck app may show no words to know it by. */
    private static boolean showsSmaller(View app, View switcher) {
        List<Row> words = Row.of(app).stream().filter(Row::hasWord).toList();
        return words.isEmpty()
                || Row.of(switcher).stream()
                        .anyMatch(row -> words.stream()
                                .anyMatch(old -> old.says(row.text())
                                        && row.box().width()
                                                < (1 - SAME_SIZE) * old.box().width()));
    }

    private static boolean stillFillsScreen(View before, View after) {
        List<Row> earlier = Row.of(before);
        long atSameSize = Row.of(after).stream()
                .filter(row -> earlier.stream()
                        .anyMatch(old -> old.says(row.text())
                                && Math.abs(old.box().left() - row.box().left()) < 0.01
                                && Math.abs(row.box().width() / old.box().width() - 1) < SAME_SIZE))
                .count();
        return atSameSize > MOST_AT_SAME_SIZE * earlier.size();
    }
}
