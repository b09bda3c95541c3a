package io.physiclaw.orchestrator.tools;

import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.listing.RowSearch;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import io.physiclaw.proto.vision.View;
import java.util.function.Predicate;

/** Swipes through a list or the home screen's pages, reading each, until something is found. */
final class Scrolling {
    /** Rows that stay put when a list moves, such as its title, are fewer than this share. */
    private static final double SHARE_IN_PLACE_AT_END = 0.8;

    enum Ending {
        FOUND,
        END_OF_LIST,
        OUT_OF_TIME
    }

    record Result(Ending ending, int swipes, Observation sight) {}

    private Scrolling() {}

    static Result until(Predicate<View> wanted, Gesture swipe, Observation first, PhoneSession session) {
        Observation sight = first;
        int swipes = 0;
        boolean atEnd = false;
        while (!wanted.test(sight.view())) {
            if (atEnd || !TimeLeft.allows(TimeLeft.ROUND)) {
                return new Result(atEnd ? Ending.END_OF_LIST : Ending.OUT_OF_TIME, swipes, sight);
            }
            TouchResult swiped = session.touch(Touch.unaimed(session.button().detour(swipe)));
            swipes++;
            View earlier = sight.view();
            sight = swiped.view();
            atEnd = swiped.verdict() == Verdict.UNCHANGED || stayedPut(earlier, sight.view());
        }
        return new Result(Ending.FOUND, swipes, sight);
    }

    /** A scroll bar or a video changes the picture even at the end of a list. */
    static boolean stayedPut(View earlier, View later) {
        long inPlace = later.getElementsList().stream()
                .filter(row -> RowSearch.isInPlace(row, earlier))
                .count();
        return inPlace > SHARE_IN_PLACE_AT_END * Math.max(earlier.getElementsCount(), later.getElementsCount());
    }
}
