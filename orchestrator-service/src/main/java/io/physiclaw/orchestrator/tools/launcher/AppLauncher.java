package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.typing.AppOpener;
import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Screen;
import java.util.Optional;

/** Finds an app: where it was last seen, or else on pages that are not known yet, or else by the launcher's search. */
public record AppLauncher(AppMemory memory, KeyboardMemory keyboards) implements AppOpener {
    private static final int STEPS_HOME = 2;

    @Override
    public Observation open(StepRunner runner, String name) {
        return runner.session().touch(Touch.tap(find(name, runner))).observation();
    }

    /** Leaves the icon in view. */
    public TouchTarget find(String name, StepRunner runner) {
        var app = new WantedApp(new AppName(name), memory, runner.session().rig());
        if (!HomeScreen.isPage(runner.view())
                && HomeScreen.goTo(runner) != ChangeVerdict.CHANGED
                && runner.view().getScreen().getKind() != Screen.Kind.HOME) {
            throw runner.stop(Problem.Kind.OTHER, "Home changed nothing, and this does not look like a home screen.");
        }
        var pages = new HomePages(app, runner);
        var search = new AppSearch(app, runner, keyboards);
        return pages.seekBeforeSearch()
                .or(search::find)
                .or(() -> backOn(pages, runner))
                .orElseThrow(() -> pages.areAllKnown()
                        ? runner.stop(Problem.Kind.OTHER, "No app of that name is on the home pages" + search.outcome())
                        : runner.stop(
                                Problem.Kind.OUT_OF_TIME,
                                "No app of that name is on the home pages that there was time for%s Call again to go on."
                                        .formatted(search.outcome())));
    }

    private static Optional<TouchTarget> backOn(HomePages pages, StepRunner runner) {
        if (!runner.hasTimeFor(STEPS_HOME)) {
            return Optional.empty();
        }
        if (!HomeScreen.isPage(runner.view())) {
            HomeScreen.goTo(runner);
        }
        return pages.seekEverywhere();
    }
}
