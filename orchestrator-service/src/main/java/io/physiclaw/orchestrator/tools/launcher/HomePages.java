package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.Speed;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.scrolling.ScrollPane;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Turns the home screen's pages, and keeps the {@link PageMap} up to date. */
final class HomePages {
    /** Under any widget that heads a page, and above the Dock. */
    private static final ScreenBox SWIPED = new ScreenBox(0.2, 0.3, 0.8, 0.7);

    /** More than any phone needs, there and back. */
    private static final int MOST_TURNS = 30;

    /** A swipe, and one back or the tap. */
    private static final int STEPS_OF_TURN = 2;

    /** Opening the search, a few keys, and the tap on the hit. */
    private static final int STEPS_OF_SEARCH = 5;

    private final WantedApp app;
    private final StepRunner runner;
    private final AppMemory memory;
    private final List<List<String>> seen = new ArrayList<>();
    private List<String> here = List.of();
    private boolean explored;

    HomePages(WantedApp app, StepRunner runner) {
        this.app = app;
        this.runner = runner;
        memory = app.memory();
    }

    /** Goes to where the app was. It explores only while that may be quicker than a search, and leaves time for one. */
    Optional<TouchTarget> seekBeforeSearch() {
        return seek(() -> !app.wantsSearch(memory.pages()) && runner.hasTimeFor(STEPS_OF_SEARCH));
    }

    /** Does not trust a map that earlier calls made. */
    Optional<TouchTarget> seekEverywhere() {
        if (!explored) {
            memory.note(new PageMap(memory.pages().pages(), Set.of()));
        }
        return seek(() -> true);
    }

    boolean areAllKnown() {
        return unknownSide().isEmpty();
    }

    private Optional<TouchTarget> seek(BooleanSupplier explores) {
        arrive();
        for (int turns = 0; turns < MOST_TURNS; turns++) {
            // A banner may hide the icon and its caption, or only the icon.
            runner.outlastBannerOver(app.onPage(runner.observation()).orElse(ScreenBox.WHOLE_SCREEN));
            Observation page = runner.observation();
            Optional<ScreenBox> icon = app.onPage(page);
            if (icon.filter(runner::isUnderBanner).isPresent()) {
                throw runner.stopForBanner();
            }
            if (icon.isPresent()) {
                return Optional.of(TouchTarget.seenIn(page, icon.get()));
            }
            seen.add(here);
            Optional<Direction> known = memory.pages().wayTo(this::isWorthALook, here);
            Optional<Direction> way = known.or(() -> unknownSide().filter(any -> explores.getAsBoolean()));
            if (way.isEmpty() || !runner.hasTimeFor(STEPS_OF_TURN)) {
                break;
            }
            explored |= known.isEmpty();
            turn(way.get());
        }
        return Optional.empty();
    }

    private void arrive() {
        if (!HomeScreen.isPage(runner.view())
                && runner.session().profile().launcher().endsInLibrary()) {
            // An app that was opened from there returns there.
            swipe(Direction.LEFT);
        }
        here = captionsIn(runner.view());
        memory.note(memory.pages().at(here));
    }

    private boolean isWorthALook(List<String> page) {
        return app.mayBeAmong(page) && seen.stream().noneMatch(old -> PageMap.areOnePage(old, page));
    }

    private Optional<Direction> unknownSide() {
        return Stream.of(Direction.LEFT, Direction.RIGHT)
                .filter(side -> !memory.pages().ends().contains(side))
                .findFirst();
    }

    private void turn(Direction towards) {
        boolean hadDock = HomeScreen.isPage(runner.view());
        ChangeVerdict verdict = swipe(towards);
        List<String> next = captionsIn(runner.view());
        boolean stayed = verdict == ChangeVerdict.UNCHANGED || PageMap.areOnePage(here, next);
        if (!stayed && (!hadDock || HomeScreen.isPage(runner.view()))) {
            memory.note(memory.pages().turned(here, towards, next));
            here = next;
            return;
        }
        memory.note(memory.pages().endingAt(here, towards));
        if (!stayed) {
            // Beyond the ends lie widgets, news or the App Library, whose words are no captions.
            swipe(towards == Direction.LEFT ? Direction.RIGHT : Direction.LEFT);
        }
    }

    private ChangeVerdict swipe(Direction towards) {
        double y = runner.session().rig().nearestHeight(SWIPED.top(), SWIPED.bottom());
        var left = new ScreenPoint(SWIPED.left(), y);
        var right = new ScreenPoint(SWIPED.right(), y);
        var swipe = towards == Direction.RIGHT
                ? new Gesture.Swipe(right, left, Speed.FAST, 0, 0)
                : new Gesture.Swipe(left, right, Speed.FAST, 0, 0);
        return runner.make(runner.session().button().detour(swipe)).verdict();
    }

    /** Any words will do to know a page by, on a launcher whose icons are not recognised. */
    private static List<String> captionsIn(View view) {
        Stream<String> captions = view.getScreen().getKind() == Screen.Kind.HOME
                ? AppIcon.in(view).stream().map(AppIcon::caption)
                : view.getElementsList().stream()
                        .filter(row -> ScrollPane.isOnPage(row, view))
                        .map(Element::getLabel);
        return captions.filter(caption -> !caption.isEmpty()).sorted().toList();
    }
}
