package io.physiclaw.orchestrator.tools.scrolling;

import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Moves through a list in strides that leave some rows in sight, so that none is passed unseen. */
public final class Scroller {
    /** Rows that stay put when a list moves, such as its title, are fewer than this share. */
    private static final double SHARE_IN_PLACE_AT_END = 0.8;

    /** With the size of a view, this bounds the size of a result. */
    private static final int MOST_SWIPES = 25;

    private static final int MOST_STEPS_BACK = 2;

    /** With fewer rows in a view, as among pictures, two views may share none though nothing lies between them. */
    private static final int FEWEST_ROWS_TO_TELL = 4;

    public enum Ending {
        FOUND,
        END_OF_LIST,
        OUT_OF_TIME
    }

    private final StepRunner runner;
    private final ScrollPane pane;
    private double strides = 1;
    private boolean turnsPages;
    private int swipes;

    public Scroller(StepRunner runner, ScrollPane pane) {
        this.runner = runner;
        this.pane = pane;
    }

    public int swipes() {
        return swipes;
    }

    public Ending until(Predicate<View> wanted) {
        return until(wanted, view -> {});
    }

    /** Adds each view after the present one. */
    public Ending readInto(ListReading reading) {
        return until(view -> false, reading::add);
    }

    /** False if the time ran out before the list's start. */
    public boolean rewind() {
        while (hasTime()) {
            if (!moves(pane.flingBack(runner.view()))) {
                return true;
            }
        }
        return false;
    }

    /** @param reader gets each view after the present one */
    public Ending until(Predicate<View> wanted, Consumer<View> reader) {
        while (!wanted.test(runner.view())) {
            if (!hasTime()) {
                return Ending.OUT_OF_TIME;
            }
            View before = runner.view();
            if (!moves(pane.drag(before, strides))) {
                return wanted.test(runner.view()) ? Ending.FOUND : Ending.END_OF_LIST;
            }
            if (!turnsPages && !goBackToWhatWasSkipped(before, wanted)) {
                return Ending.OUT_OF_TIME;
            }
            reader.accept(runner.view());
        }
        return Ending.FOUND;
    }

    /** A list may coast all the same, or show less than a stride. False if the time ran out. */
    private boolean goBackToWhatWasSkipped(View before, Predicate<View> wanted) {
        for (int steps = 0;
                steps < MOST_STEPS_BACK && !wanted.test(runner.view()) && isApart(before, runner.view());
                steps++) {
            if (!runner.hasTimeFor(1)) {
                return false;
            }
            if (!moves(pane.drag(runner.view(), -strides / 2)) || staysPut(pane, before, runner.view())) {
                // It snaps to whole pages, which share no rows.
                turnsPages = true;
                return true;
            }
            if (!isApart(before, runner.view())) {
                strides = Math.max(strides / 2, 0.25);
            }
        }
        return true;
    }

    private boolean isApart(View before, View after) {
        List<Element> earlier = pane.rowsIn(before);
        List<Element> later = pane.rowsIn(after);
        return ListOverlap.moving(earlier, later, pane).size() >= FEWEST_ROWS_TO_TELL
                && ListOverlap.of(earlier, later, pane).isEmpty();
    }

    private boolean moves(Gesture swipe) {
        View before = runner.view();
        ChangeVerdict verdict =
                runner.make(runner.session().button().detour(swipe)).verdict();
        swipes++;
        View after = runner.view();
        return verdict != ChangeVerdict.UNCHANGED && !staysPut(pane, before, after);
    }

    /** A scroll bar or a video changes the picture even at the end of a list. */
    static boolean staysPut(ScrollPane pane, View before, View after) {
        List<Element> earlier = pane.rowsIn(before);
        List<Element> later = pane.rowsIn(after);
        int inPlace = later.size() - ListOverlap.moving(later, earlier, pane).size();
        return inPlace > SHARE_IN_PLACE_AT_END * Math.max(earlier.size(), later.size())
                && ListOverlap.of(earlier, later, pane)
                        .filter(overlap -> ListOverlap.moving(overlap.shared(), later, pane)
                                        .size()
                                > 1)
                        .isEmpty();
    }

    private boolean hasTime() {
        return swipes < MOST_SWIPES && runner.hasTimeFor(1);
    }
}
