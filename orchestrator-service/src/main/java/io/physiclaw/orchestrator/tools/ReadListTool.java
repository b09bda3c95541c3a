package io.physiclaw.orchestrator.tools;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.scrolling.ListReading;
import io.physiclaw.orchestrator.tools.scrolling.ScrollPane;
import io.physiclaw.orchestrator.tools.scrolling.Scroller;
import io.physiclaw.orchestrator.touch.TouchRefused;
import java.util.List;
import java.util.Optional;

/** The tool that scrolls through a whole list and returns its lines, in parts if one call is too short. */
final class ReadListTool {
    private static final int CALLERS_REMEMBERED = 16;

    private final Cache<String, ListReading> unfinished =
            CacheBuilder.newBuilder().maximumSize(CALLERS_REMEMBERED).build();

    Tool tool() {
        return new Tool(
                "read_list",
                "Scroll through a whole list and return each of its lines once. With towards up, it starts at the bottom, as for a chat.",
                Tool.Effect.MAY_BE_IRREVERSIBLE,
                List.of(ScrollToTool.TOWARDS.undescribed(), ScrollToTool.WITHIN.undescribed()),
                call -> {
                    ScrollPane pane = ScrollToTool.paneOf(call);
                    return call.inSteps(session -> read(pane, call.caller().name(), session));
                });
    }

    private ToolOutcome read(ScrollPane pane, String caller, PhoneSession session) {
        StepRunner runner = StepRunner.begin(session, "Nothing more was read.");
        var scroller = new Scroller(runner, pane);
        Optional<ListReading> resumed = Optional.ofNullable(unfinished.asMap().remove(caller))
                .filter(earlier -> earlier.goesOnIn(pane, runner.view()));
        if (resumed.isEmpty() && !scroller.rewind()) {
            throw runner.stop(Problem.Kind.OUT_OF_TIME, "Time ran out on the way to the list's start. Call again.");
        }
        ListReading reading = resumed.orElseGet(() -> new ListReading(pane));
        reading.add(runner.view());
        runner.noteProgress("The rest of the list was not read.");
        unfinished.put(caller, reading);
        boolean ended;
        try {
            ended = scroller.readInto(reading) == Scroller.Ending.END_OF_LIST;
        } catch (TouchRefused interrupted) {
            // After any other failure there is no view to go with the lines, which wait for the next call.
            ToolOutcome stopped = ToolInvocation.stoppedBy(interrupted, session);
            ListReading.Part part = reading.take(false);
            return stopped.with(new GatheredText(part.lines()), describe(part));
        }
        ListReading.Part part = reading.take(ended);
        if (ended) {
            unfinished.invalidate(caller);
        }
        return ToolOutcome.done(
                        ended ? "Reached the end of the list." : "The list goes on. Call read_list again for the rest.",
                        runner.observation())
                .with(new GatheredText(part.lines()), describe(part));
    }

    private static String describe(ListReading.Part part) {
        return "Read %d lines%s, which follow."
                        .formatted(
                                part.lines().size(),
                                part.linesBefore() == 0
                                        ? ""
                                        : " after the %d read before".formatted(part.linesBefore()))
                + (part.hasGap() ? " Some views shared no row with the next, so rows between them may be missing." : "")
                + (part.endsInDoubt() ? " The last rows repeat, so their count may be wrong." : "");
    }
}
