package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.clipboard.Launcher;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Direction;
import io.physiclaw.orchestrator.scrolling.Pane;
import io.physiclaw.orchestrator.scrolling.Scrolling;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.proto.vision.App;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds an app's caption on the pages of the home screen. */
public final class AppLauncher implements Launcher {
    @Override
    public Observation open(Chore chore, String caption) {
        return chore.session()
                .touch(Touch.tap(find(new Phrase(caption), chore)))
                .view();
    }

    static TouchTarget find(Phrase name, Chore chore) {
        Predicate<View> showsApp =
                view -> iconOf(name, view).isPresent() || !name.rowsSaying(view).isEmpty();
        if (chore.view().view().getScreen().getKind() != Screen.Kind.HOME
                && chore.make(chore.session().profile().home()).verdict() != Verdict.CHANGED) {
            throw chore.stop(Problem.Kind.OTHER, "Home changed nothing, and this does not look like a home screen.");
        }
        for (Direction towards : List.of(Direction.RIGHT, Direction.LEFT)) {
            new Scrolling(chore, new Pane(Optional.empty(), towards)).until(showsApp);
        }
        Observation sight = chore.view();
        if (!showsApp.test(sight.view())) {
            throw new Declined("No app is captioned %s on the pages that were seen.".formatted(name), sight);
        }
        Observation page = sight;
        return TouchTarget.seenIn(page, iconOf(name, page.view()).orElseGet(() -> Target.theRowSaying(name, page)));
    }

    /** A widget may have the same words as its app's caption. */
    private static Optional<ScreenBox> iconOf(Phrase name, View view) {
        List<App> apps = view.getScreen().getAppsList().stream()
                .filter(app -> Labels.same(app.getName(), name.text()))
                .toList();
        return apps.size() == 1 ? Optional.of(ScreenBox.of(apps.get(0).getIcon())) : Optional.empty();
    }
}
