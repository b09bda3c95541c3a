package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.launcher.HomeScreen;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import java.util.List;

/** The tools that work the home screen. */
final class LauncherTools {
    private static final int MOST_AIMS = 2;
    private static final Parameter<Phrase> NAME = Parameter.phrase("name", "Its whole name.");

    static final Tool HOME_SCREEN = new Tool(
            "home_screen",
            "Go to the home screen, to start afresh when lost.",
            Effect.NAVIGATES,
            List.of(),
            call -> call.inSteps(LauncherTools::goHome));

    static final Tool OPEN_APP = new Tool(
            "open_app",
            "Find and open any installed app, from any screen.",
            Effect.MAY_BE_IRREVERSIBLE,
            List.of(NAME),
            LauncherTools::openApp);

    private LauncherTools() {}

    private static Outcome goHome(PhoneSession session) {
        Observation start = session.currentView();
        if (session.profile().launcher().outOfSwitcher().isPresent()
                && HomeScreen.isPage(start.view())
                && start.trouble().isEmpty()) {
            return Outcome.done("Already on the home screen, so nothing was touched.", start);
        }
        // An app that is black passes for a dark phone, and must be left all the same.
        Chore chore = new Chore(session, start, "The home screen was not seen.").leavingApp();
        Verdict verdict = HomeScreen.goTo(chore);
        return Outcome.after("Went to home screen", verdict, chore.view());
    }

    private static Outcome openApp(Call call) {
        Phrase name = call.get(NAME);
        return call.inSteps(session -> {
            Chore chore = Chore.begin(session, "The app was not opened.").leavingApp();
            for (int aims = 1; ; aims++) {
                Touch tap = Touch.tap(call.launcher().find(name.text(), chore));
                try {
                    return GestureTools.perform(session, tap, "Tapped the app " + name);
                } catch (Problem untouched) {
                    // A banner may have come over the icon on the way.
                    if (aims == MOST_AIMS || untouched.kind() != Problem.Kind.SCREEN_CHANGED || !chore.hasTimeFor(1)) {
                        throw untouched;
                    }
                    chore.look();
                }
            }
        });
    }
}
