package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.scrolling.ScrollPane;
import io.physiclaw.orchestrator.tools.scrolling.Scroller;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tool that scrolls a list until some words are in view. */
final class ScrollToTool {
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
            List.of(SoughtText.SOUGHT, TOWARDS, WITHIN),
            ScrollToTool::run);

    private ScrollToTool() {}

    static ScrollPane paneOf(ToolInvocation call) {
        return new ScrollPane(call.arguments().find(WITHIN), call.get(TOWARDS));
    }

    private static ToolOutcome run(ToolInvocation call) {
        SoughtText text = call.get(SoughtText.SOUGHT);
        ScrollPane pane = paneOf(call);
        return call.inSteps(session -> {
            StepRunner runner = StepRunner.begin(session, "%s was not found yet.".formatted(text));
            View first = runner.view();
            // A box may hold only a carousel's pictures. Their captions are known by coming into view with them.
            Function<View, List<Element>> finds = view -> text.rowsHolding(view).stream()
                    .filter(row -> ScrollPane.isOnPage(row, view)
                            && (pane.holds(row, view) || !RowSearch.isInPlace(row, first)))
                    .toList();
            var scroller = new Scroller(runner, pane);
            Scroller.Ending ending = scroller.until(view -> !finds.apply(view).isEmpty());
            Observation observation = runner.observation();
            String effort = scroller.swipes() == 1 ? "after 1 swipe" : "after %d swipes".formatted(scroller.swipes());
            return switch (ending) {
                case FOUND ->
                    ToolOutcome.done(
                            "Found %s %s, in element %s."
                                    .formatted(text, effort, TargetArgument.ids(finds.apply(observation.view()))),
                            observation);
                case END_OF_LIST ->
                    ToolOutcome.failed(
                            "The list ended %s without %s. It may lie the other way.".formatted(effort, text),
                            observation);
                case OUT_OF_TIME ->
                    ToolOutcome.failed(
                            Problem.Kind.OUT_OF_TIME,
                            "Time ran out %s without %s. Call again to go on from here.".formatted(effort, text),
                            Optional.of(observation));
            };
        });
    }
}
