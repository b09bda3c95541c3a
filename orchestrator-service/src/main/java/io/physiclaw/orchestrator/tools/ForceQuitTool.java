package io.physiclaw.orchestrator.tools;

import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.phone.Speed;
import io.physiclaw.orchestrator.phone.SwipeSize;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.launcher.HomeScreen;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;

/** The tool that ends the app in front, by way of the app switcher. */
final class ForceQuitTool {
    private static final Gesture FLICK_CARD_AWAY =
            Gesture.Swipe.from(new ScreenPoint(0.5, 0.65), Direction.UP, SwipeSize.L, Speed.FAST);

    /** A card shows its app at about three quarters of the size. */
    private static final double SAME_SIZE = 0.1;

    private static final double MOST_AT_SAME_SIZE = 0.3;

    private static final String CARD_STAYED = "The app's card did not move, so it may still be running.";

    static final Tool TOOL = new Tool(
            "force_quit",
            "End the app that is open, when it is stuck, and go to the home screen. What it has not saved is lost. Returns the new view.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            List.of(),
            call -> call.inSteps(ForceQuitTool::quit));

    private ForceQuitTool() {}

    private static ToolOutcome quit(PhoneSession session) {
        PhoneProfile.Bar bar = session.profile().requireBar();
        StepRunner runner = StepRunner.begin(session, "Nothing was quit.").leavingApp();
        Observation app = runner.observation();
        if (app.view().getScreen().getKind() == Screen.Kind.HOME) {
            // From there, the switcher would offer up whichever app was last used.
            throw new TouchRefused(
                    "This looks like the home screen, where there is no app to quit. If it is an app, go to another of its screens first.",
                    app);
        }
        ChangeVerdict opening = runner.make(bar.switcher()).verdict();
        Observation switcher = runner.observation();
        if (opening != ChangeVerdict.CHANGED
                || switcher.view().getScreen().getKind() == Screen.Kind.HOME
                || stillFillsScreen(app.view(), switcher.view())) {
            // The swipes that follow would go to the app, where one can delete a message.
            return ToolOutcome.failed("The app switcher did not open, so nothing was quit.", switcher);
        }
        bar.toCurrentCard().forEach(runner::make);
        ChangeVerdict flick = runner.touch(card -> flickAway(app, card)).verdict();
        runner.noteProgress(
                flick == ChangeVerdict.UNCHANGED
                        ? CARD_STAYED
                        : "The app's card was swiped, but not seen to go, so it may still be running.");
        if (runner.view().getScreen().getKind() != Screen.Kind.HOME) {
            // With its last card gone, the switcher has closed by itself.
            runner.noteProgress(flick == ChangeVerdict.UNCHANGED ? CARD_STAYED : "The app was quit.");
            HomeScreen.goTo(runner);
        }
        return flick == ChangeVerdict.UNCHANGED
                ? ToolOutcome.failed(CARD_STAYED, runner.observation())
                : ToolOutcome.after("Force-quit current app", ChangeVerdict.CHANGED, runner.observation());
    }

    private static Touch flickAway(Observation app, Observation card) {
        if (!showsSmaller(app.view(), card.view())) {
            // A home page with few icons looks like an app, and then the card is another's.
            throw new TouchRefused(
                    "The switcher's card does not show what was on the screen, so nothing was quit. If it is the app that you mean, swipe it up; otherwise call home_screen.",
                    card);
        }
        return Touch.on(TouchTarget.seenIn(card, FLICK_CARD_AWAY.start()), start -> FLICK_CARD_AWAY);
    }

    /** A stuck app may show no words to know it by. */
    private static boolean showsSmaller(View app, View switcher) {
        List<ScreenRow> words = ScreenRow.wordsIn(app);
        return words.isEmpty()
                || ScreenRow.of(switcher).stream()
                        .anyMatch(row -> words.stream()
                                .anyMatch(old -> old.says(row.text())
                                        && row.box().width()
                                                < (1 - SAME_SIZE) * old.box().width()));
    }

    private static boolean stillFillsScreen(View before, View after) {
        List<ScreenRow> earlier = ScreenRow.of(before);
        long atSameSize = ScreenRow.of(after).stream()
                .filter(row -> earlier.stream()
                        .anyMatch(old -> old.says(row.text())
                                && Math.abs(old.box().left() - row.box().left()) < 0.01
                                && Math.abs(row.box().width() / old.box().width() - 1) < SAME_SIZE))
                .count();
        return atSameSize > MOST_AT_SAME_SIZE * earlier.size();
    }
}
