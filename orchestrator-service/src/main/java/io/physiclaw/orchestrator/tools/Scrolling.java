package io.physiclaw.orchestrator.tools;

import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.function.Predicate;

/** Swipes through a list or the home screen's pages, reading each, until something is found. */
final class Scrolling {
    /** Rows that stay put when a list moves, such as its title, are fewer than this share. */
    private static final double SHARE_IN_PLACE_AT_END = 0.8;

    private static final double IN_PLACE = 0.01;

    enum Ending {
        FOUND,
        END_OF_LIST,
        OUT_OF_TIME
    }

    record Result(Ending ending, int swipes, Sight sight) {}

    private Scrolling() {}

    static Result until(Predicate<View> wanted, Gesture swipe, Sight first, Handset handset, Call call) {
        Sight sight = first;
        int swipes = 0;
        boolean atEnd = false;
        while (!wanted.test(sight.view())) {
            if (atEnd || !call.hasTimeForMore()) {
                return new Result(atEnd ? Ending.END_OF_LIST : Ending.OUT_OF_TIME, swipes, sight);
            }
            Verdict verdict = handset.perform(swipe);
            swipes++;
            View earlier = sight.view();
            sight = handset.look();
            atEnd = verdict == Verdict.UNCHANGED || stayedPut(earlier, sight.view());
        }
        return new Result(Ending.FOUND, swipes, sight);
    }

    /** A scroll bar or a video changes the picture even at the end of a list. */
    static boolean stayedPut(View earlier, View later) {
        long inPlace = later.getElementsList().stream()
                .filter(row -> earlier.getElementsList().stream().anyMatch(other -> samePlaceAndLabel(row, other)))
                .count();
        return inPlace > SHARE_IN_PLACE_AT_END * Math.max(earlier.getElementsCount(), later.getElementsCount());
    }

    private static boolean samePlaceAndLabel(Element one, Element other) {
        return one.getLabel().equals(other.getLabel())
                && Math.abs(one.getBox().getTop() - other.getBox().getTop()) < IN_PLACE
                && Math.abs(one.getBox().getLeft() - other.getBox().getLeft()) < IN_PLACE;
    }
}
