package io.physiclaw.orchestrator.tools;

import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.touch.Touch;
import java.util.List;

/** The tools that go looking for something by name. */
final class FindingTools {
    private static final Parameter<Phrase> NAME = Parameter.phrase("name", "The caption under the app's icon.");

    static final Tool OPEN_APP = new Tool(
            "open_app",
            "Go to the home screen, turn its pages until an app's caption is found, and tap it. It does not look in folders or an app drawer. Returns the new view.",
            Effect.MAY_BE_IRREVERSIBLE,
            List.of(NAME),
            FindingTools::openApp);

    private FindingTools() {}

    private static Outcome openApp(Call call) {
        Phrase name = call.get(NAME);

        return call.inSteps(session -> GestureTools.perform(
                session,
                Touch.tap(AppLauncher.find(
                        name, Chore.begin(session, "The app was not opened.").leavingApp())),
                "Tapped the app " + name));
    }
}
