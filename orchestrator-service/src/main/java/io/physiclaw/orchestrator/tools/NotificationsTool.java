package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.LockState;
import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.scrolling.ListReading;
import io.physiclaw.orchestrator.tools.scrolling.ScrollPane;
import io.physiclaw.orchestrator.tools.scrolling.Scroller;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/** The tool that pulls the shade down, reads it and closes it. It taps nothing there, since a tap may open an app. */
final class NotificationsTool {
    static final Tool TOOL = new Tool(
            "notifications",
            "List the notifications, and return to this screen.",
            Tool.Effect.NAVIGATES,
            List.of(),
            call -> call.inSteps(NotificationsTool::read));

    private static final ScrollPane SHADE = new ScrollPane(Optional.empty(), Direction.DOWN);

    /** Even an empty shade covers so much of the screen. */
    private static final double COVERED_DOWN_TO = 0.35;

    /** A list whose words end above this has ended. */
    private static final double MAY_GO_ON_FROM = 0.78;

    /** A lone card is as bright among its surroundings as an alert, but wider. */
    private static final double WIDEST_ALERT = 0.88;

    /** A swipe, and the one that closes the shade. */
    private static final int STEPS_TO_GO_ON = 2;

    private NotificationsTool() {}

    private static ToolOutcome read(PhoneSession session) {
        StepRunner runner =
                StepRunner.begin(session, "No notification was read.").leavingApp();
        View start = runner.view();
        TouchResult pull = runner.make(PhoneProfile.OPEN_SHADE);
        if (pull.verdict() == ChangeVerdict.UNCHANGED
                || shows(start, pull.observation().view())) {
            runner.observation();
            throw runner.stop(Problem.Kind.OTHER, "The shade did not come down. A full-screen app may take two tries.");
        }
        runner.noteProgress("The notifications were not read, and their shade may still be down.");
        if (mayBeShade(pull.observation().view())) {
            runner.accept(pull.observation());
        }
        var reading = new ListReading(SHADE);
        reading.add(runner.view());
        // On Android, a swipe up at the list's end closes the shade.
        Scroller.Ending ending = new Scroller(runner, SHADE)
                .until(view -> shows(start, view) || !mayGoOn(view) || !runner.hasTimeFor(STEPS_TO_GO_ON), view -> {
                    if (!shows(start, view)) {
                        reading.add(view);
                    }
                });
        Observation last = runner.observation();
        boolean closed = shows(start, last.view());
        boolean whole = closed || ending == Scroller.Ending.END_OF_LIST || !mayGoOn(last.view());
        Observation end =
                closed ? last : runner.make(session.profile().closeShade()).observation();
        return ToolOutcome.done(
                        "Read the notifications' shade%s. Of a pile, only the newest shows."
                                .formatted(whole ? "" : " as far as there was time"),
                        end)
                .with(
                        new GatheredText(reading.take(true).lines()),
                        shows(start, end.view())
                                ? "Its lines follow."
                                : "Its lines follow. The screen is no longer as it was.");
    }

    /** An iPhone's has the lock screen's large clock, but does not ask to be opened. */
    private static boolean mayBeShade(View view) {
        Overlay overlay = view.getScreen().getOverlay();
        boolean alert = overlay.getKind() == Overlay.Kind.DIALOG
                && ScreenBox.of(overlay.getBox()).width() < WIDEST_ALERT;
        return !alert && !LockState.isSurelyLocked(view);
    }

    private static boolean mayGoOn(View shade) {
        return words(shade).stream().anyMatch(row -> row.getBox().getBottom() > MAY_GO_ON_FROM);
    }

    /** Whether the screen that the tool started on is in front. */
    private static boolean shows(View start, View now) {
        List<Element> top = words(start).stream()
                .filter(row -> row.getBox().getBottom() < COVERED_DOWN_TO)
                .toList();
        List<Element> marks = top.isEmpty() ? words(start) : top;
        return marks.isEmpty()
                ? words(now).isEmpty()
                : 2
                                * marks.stream()
                                        .filter(row -> RowSearch.isInPlace(row, now))
                                        .count()
                        >= marks.size();
    }

    private static List<Element> words(View view) {
        return view.getElementsList().stream()
                .filter(row -> ScreenRow.of(row).hasWord() && ScrollPane.isOnPage(row, view))
                .toList();
    }
}
