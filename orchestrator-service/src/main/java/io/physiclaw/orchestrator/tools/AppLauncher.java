package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.clipboard.Launcher;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Direction;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.Speed;
import io.physiclaw.orchestrator.gesture.SwipeSize;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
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
    private static final Gesture NEXT_PAGE = Gesture.Swipe.throughMiddle(Direction.LEFT, SwipeSize.XL, Speed.FAST);

    @Override
    public Observation open(PhoneSession session, String caption, TouchResult goingHome) {
        return session.touch(Touch.tap(find(new Phrase(caption), session, goingHome)))
                .view();
    }

    static TouchTarget find(Phrase name, PhoneSession session, TouchResult goingHome) {
        Predicate<View> showsApp =
                view -> iconOf(name, view).isPresent() || !name.rowsSaying(view).isEmpty();
        Observation sight = goingHome.view();
        if (goingHome.verdict() != Verdict.CHANGED && sight.view().getScreen().getKind() != Screen.Kind.HOME) {
            throw new Declined(
                    "Home changed nothing, and this does not look like a home screen. Go on from this view.", sight);
        }
        if (!showsApp.test(sight.view())) {
            // The first Home returns to the page last used, and the second to the first page.
            Observation firstPage =
                    session.touch(Touch.unaimed(session.profile().home())).view();
            Scrolling.Result search = Scrolling.until(showsApp, NEXT_PAGE, firstPage, session);
            sight = search.sight();
            if (search.ending() != Scrolling.Ending.FOUND) {
                String searched = search.ending() == Scrolling.Ending.END_OF_LIST
                        ? "any page of the home screen"
                        : "the pages that there was time for";
                throw new Declined("No app is captioned %s on %s.".formatted(name, searched), sight);
            }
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
