package io.physiclaw.orchestrator.session;

import io.physiclaw.orchestrator.phone.ScreenRow;
import java.util.List;
import java.util.stream.Stream;

/** Remembers the unread counts on the home screen's icons, in order to notice a new one. */
final class Badges {
    private static final double SAME_PLACE = 0.03;

    private List<ScreenRow> idle = List.of();
    private List<ScreenRow> afterLastUse = List.of();

    boolean haveNewAmong(List<ScreenRow> badges) {
        List<ScreenRow> fresh = notIn(idle, badges);
        idle = Stream.concat(idle.stream(), fresh.stream()).toList();
        return !fresh.isEmpty();
    }

    /**
     * A session may clear a badge that then comes back with the same count, so this compares with the end of the use
     * before. One that nobody clears is told of once more, and then no longer.
     */
    boolean haveNewAfterUse(List<ScreenRow> badges) {
        boolean fresh = !notIn(afterLastUse, badges).isEmpty();
        afterLastUse = badges;
        idle = badges;
        return fresh;
    }

    private static List<ScreenRow> notIn(List<ScreenRow> known, List<ScreenRow> badges) {
        return badges.stream()
                .filter(badge -> known.stream()
                        .noneMatch(old -> old.text().equals(badge.text())
                                && Math.abs(old.box().right() - badge.box().right()) < SAME_PLACE
                                && Math.abs(old.box().top() - badge.box().top()) < SAME_PLACE))
                .toList();
    }
}
