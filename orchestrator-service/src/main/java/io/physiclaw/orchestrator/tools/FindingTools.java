package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.gesture.Direction;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.Speed;
import io.physiclaw.orchestrator.gesture.SwipeSize;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.view.Observation;
import java.util.List;
import java.util.Optional;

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

        return call.inSteps(session -> {
            TouchResult goingHome =
                    session.touch(Touch.unaimed(session.profile().home()));
            return GestureTools.perform(
                    session, Touch.tap(AppLauncher.find(name, session, goingHome)), "Tapped the app " + name);
        });
    }

    private static Outcome scrollTo(Call call) {
        Phrase text = call.get(Phrase.SOUGHT);
        Gesture swipe = Gesture.Swipe.throughMiddle(call.get(TOWARDS).opposite(), PAGE, Speed.MEDIUM);
        return call.inSteps(session -> {
            Scrolling.Result search =
                    Scrolling.until(view -> !text.listedRowsHolding(view).isEmpty(), swipe, session.look(), session);
            Observation sight = search.sight();
            String effort = search.swipes() == 1 ? "after 1 swipe" : "after %d swipes".formatted(search.swipes());
            return switch (search.ending()) {
                case FOUND ->
                    Outcome.done(
                            "Found %s %s, in element %s."
                                    .formatted(text, effort, Target.ids(text.listedRowsHolding(sight.view()))),
                            sight);
                case END_OF_LIST ->
                    Outcome.failed(
                            "The list ended %s without %s. It may lie the other way.".formatted(effort, text), sight);
                case OUT_OF_TIME ->
                    Outcome.failed(
                            Problem.Kind.OUT_OF_TIME,
                            "Time ran out %s without %s. Call again to go on from here.".formatted(effort, text),
                            Optional.of(sight));
            };
        });
    }
}
