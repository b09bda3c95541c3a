package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.tools.launcher.HomeScreen;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import java.util.List;

/** The tools that work the home screen. */
final class LauncherTools {
    private static final int MOST_AIMS = 2;
    private static final Parameter<SoughtText> NAME = SoughtText.parameter("name", "Its whole name.");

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

    private static ToolOutcome goHome(PhoneSession session) {
        Observation start = session.currentView();
        if (session.profile().launcher().outOfSwitcher().isPresent()
                && HomeScreen.isPage(start.view())
                && start.trouble().isEmpty()) {
            return ToolOutcome.done("Already on the home screen, so nothing was touched.", start);
        }
        // An app that is black passes for a dark phone, and must be left all the same.
        StepRunner runner = new StepRunner(session, start, "The home screen was not seen.").leavingApp();
        ChangeVerdict verdict = HomeScreen.goTo(runner);
        return ToolOutcome.after("Went to home screen", verdict, runner.observation());
    }

    private static ToolOutcome openApp(ToolInvocation call) {
        SoughtText name = call.get(NAME);
        return call.inSteps(session -> {
            StepRunner runner =
                    StepRunner.begin(session, "The app was not opened.").leavingApp();
            for (int aims = 1; ; aims++) {
                Touch tap = Touch.tap(call.launcher().find(name.text(), runner));
                try {
                    return GestureTools.perform(session, tap, "Tapped the app " + name);
                } catch (Problem untouched) {
                    // A banner may have come over the icon on the way.
                    if (aims == MOST_AIMS || untouched.kind() != Problem.Kind.SCREEN_CHANGED || !runner.hasTimeFor(1)) {
                        throw untouched;
                    }
                    runner.look();
                }
            }
        });
    }
}
