package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Direction;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.Speed;
import io.physiclaw.orchestrator.gesture.SwipeSize;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The tools that go looking for something by name. */
final class FindingTools {
    private static final Parameter<Phrase> NAME = Parameter.phrase("name", "The caption under the app's icon.");

    private static final Parameter<Direction> TOWARDS = Parameter.oneOf(
                    "towards", Direction.class, "Where the text lies from what is on screen.")
            .orElse(Direction.DOWN);

    /** Scrolling swipes are centred on the screen, clear of its bars and edge gestures. */
    private static final SwipeSize PAGE = SwipeSize.L;

    static final Tool OPEN_APP = new Tool(
            "open_app",
            "Go to the home screen, turn its pages until an app's caption is found, and tap it. It does not look in folders or an app drawer. Returns the new view.",
            Effect.MAY_BE_IRREVERSIBLE,
            List.of(NAME),
            FindingTools::openApp);
    static final Tool SCROLL_TO = new Tool(
            "scroll_to",
            "Scroll by half screens until some text is in view or the list ends. It swipes through the middle of the screen and taps nothing. Returns the new view.",
            Effect.MAY_BE_IRREVERSIBLE,
            List.of(Phrase.SOUGHT, TOWARDS),
            FindingTools::scrollTo);

    private FindingTools() {}

    private static Outcome openApp(Call call) {
        Phrase name = call.get(NAME);
        Predicate<View> showsApp = view -> !name.rowsSaying(view).isEmpty();
        return call.withPhone(handset -> owningUp(handset, () -> {
            boolean leftSomething = handset.perform(handset.profile().home()) == Verdict.CHANGED;
            Sight sight = handset.look();
            if (!leftSomething && !HomeScreen.mayBe(sight.view())) {
                return Outcome.failed(
                        "Home changed nothing, and this does not look like a home screen. Go on from this view.",
                        sight);
            }
            if (!showsApp.test(sight.view())) {
                // The first Home returns to the page last used, and the second to the first page.
                handset.perform(handset.profile().home());
                Scrolling.Result search = Scrolling.until(
                        showsApp,
                        Gesture.Swipe.throughMiddle(Direction.LEFT, SwipeSize.XL, Speed.FAST),
                        handset.look(),
                        handset,
                        call);
                sight = search.sight();
                if (search.ending() != Scrolling.Ending.FOUND) {
                    String searched = search.ending() == Scrolling.Ending.END_OF_LIST
                            ? "any page of the home screen"
                            : "the pages that there was time for";
                    return Outcome.failed("No app is captioned %s on %s.".formatted(name, searched), sight);
                }
            }
            ScreenBox caption = Target.theRowSaying(name, sight, handset);
            return GestureTools.perform(handset, Motion.TAP.at(caption), "Tapped the app " + name);
        }));
    }

    private static Outcome scrollTo(Call call) {
        Phrase text = call.get(Phrase.SOUGHT);
        Gesture swipe = Gesture.Swipe.throughMiddle(call.get(TOWARDS).opposite(), PAGE, Speed.MEDIUM);
        return call.withPhone(handset -> owningUp(handset, () -> {
            Scrolling.Result search =
                    Scrolling.until(view -> !text.rowsHolding(view).isEmpty(), swipe, handset.look(), handset, call);
            Sight sight = search.sight();
            String effort = search.swipes() == 1 ? "after 1 swipe" : "after %d swipes".formatted(search.swipes());
            return switch (search.ending()) {
                case FOUND ->
                    Outcome.done(
                            "Found %s %s, in element %s."
                                    .formatted(text, effort, Target.ids(text.rowsHolding(sight.view()))),
                            sight);
                case END_OF_LIST ->
                    Outcome.failed(
                            "The list ended %s without %s. It may lie the other way.".formatted(effort, text), sight);
                case OUT_OF_TIME ->
                    Outcome.failed(
                            "Time ran out %s without %s. Call again to go on from here.".formatted(effort, text),
                            sight);
            };
        }));
    }

    /** Keeps a failure after the first gesture from being reported as if nothing had been touched. */
    private static Outcome owningUp(Handset handset, Supplier<Outcome> steps) {
        try {
            return steps.get();
        } catch (Problem problem) {
            if (handset.touches() == 0) {
                throw problem;
            }
            String reason = "Stopped after gesture %d. %s".formatted(handset.touches(), problem.getMessage());
            return problem instanceof Declined declined
                    ? Outcome.failed(reason, declined.sight())
                    : Outcome.failed(reason
                            + (Outcome.mayHaveTouched(problem) ? " The tip may have touched the screen once more." : "")
                            + " Peek before you go on.");
        }
    }
}
