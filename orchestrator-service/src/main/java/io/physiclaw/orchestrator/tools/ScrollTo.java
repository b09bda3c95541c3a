package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Direction;
import io.physiclaw.orchestrator.listing.RowSearch;
import io.physiclaw.orchestrator.scrolling.Pane;
import io.physiclaw.orchestrator.scrolling.Scrolling;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tool that scrolls a list until some words are in view. */
final class ScrollTo {
    static final Parameter<Direction> TOWARDS = Parameter.oneOf(
                    "towards", Direction.class, "Where the text lies from what is on screen.")
            .orElse(Direction.DOWN);

    static final Parameter<ScreenBox> WITHIN = Bbox.place(
                    "within", "A bbox on the list or carousel, if there are several.")
            .optional();

    static final Tool TOOL = new Tool(
            "scroll_to",
            "Scroll until some text is in view or the list ends. It taps nothing.",
            Tool.Effect.MAY_BE_IRREVERSIBLE,
            List.of(Phrase.SOUGHT, TOWARDS, WITHIN),
            ScrollTo::run);

    private ScrollTo() {}

    static Pane paneOf(Call call) {
        return new Pane(call.arguments().find(WITHIN), call.get(TOWARDS));
    }

    private static Outcome run(Call call) {
        Phrase text = call.get(Phrase.SOUGHT);
        Pane pane = paneOf(call);
        return call.inSteps(session -> {
            Chore chore = Chore.begin(session, "%s was not found yet.".formatted(text));
            View first = chore.view().view();
            // A box may hold only a carousel's pictures. Their captions are known by coming into view with them.
            Function<View, List<Element>> finds = view -> text.rowsHolding(view).stream()
                    .filter(row ->
                            Pane.isOnPage(row, view) && (pane.holds(row, view) || !RowSearch.isInPlace(row, first)))
                    .toList();
            var scrolling = new Scrolling(chore, pane);
            Scrolling.Ending ending = scrolling.until(view -> !finds.apply(view).isEmpty());
            Observation sight = chore.view();
            String effort = scrolling.swipes() == 1 ? "after 1 swipe" : "after %d swipes".formatted(scrolling.swipes());
            return switch (ending) {
                case FOUND ->
                    Outcome.done(
                            "Found %s %s, in element %s."
                                    .formatted(text, effort, Target.ids(finds.apply(sight.view()))),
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
