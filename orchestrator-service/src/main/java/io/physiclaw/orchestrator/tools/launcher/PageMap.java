package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.phone.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The home screen's pages that have been seen, from left to right, each known by its captions.
 *
 * @param ends the sides on which no further page was found
 */
record PageMap(List<List<String>> pages, Set<Direction> ends) {
    static final PageMap UNKNOWN = new PageMap(List.of(), Set.of());

    static boolean areOnePage(List<String> one, List<String> other) {
        return 2 * shared(one, other) > Math.min(one.size(), other.size()) || (one.isEmpty() && other.isEmpty());
    }

    /** A page that is new may lie anywhere among the others, so the map starts again from it. */
    PageMap at(List<String> page) {
        return indexOf(page)
                .map(index -> {
                    List<List<String>> fresh = new ArrayList<>(pages);
                    fresh.set(index, page);
                    return new PageMap(fresh, ends);
                })
                .orElseGet(() -> new PageMap(List.of(page), Set.of()));
    }

    /** @param from is on the map */
    PageMap turned(List<String> from, Direction towards, List<String> to) {
        List<List<String>> fresh = new ArrayList<>(pages);
        indexOf(to).ifPresent(index -> fresh.remove((int) index));
        int left = new PageMap(fresh, ends).indexOf(from).orElse(-1);
        fresh.add(towards == Direction.RIGHT ? left + 1 : Math.max(0, left), to);
        return new PageMap(fresh, ends);
    }

    /** Forgets any page that was thought to lie beyond. */
    PageMap endingAt(List<String> page, Direction side) {
        int index = indexOf(page).orElseThrow();
        Set<Direction> found = EnumSet.of(side);
        found.addAll(ends);
        return new PageMap(
                List.copyOf(side == Direction.LEFT ? pages.subList(index, pages.size()) : pages.subList(0, index + 1)),
                found);
    }

    /** To the nearest other page that has such a caption. */
    Optional<Direction> wayTo(Predicate<List<String>> wanted, List<String> from) {
        int here = indexOf(from).orElseThrow();
        return IntStream.range(0, pages.size())
                .filter(index -> index != here && wanted.test(pages.get(index)))
                .boxed()
                .min(Comparator.comparingInt(index -> Math.abs(index - here)))
                .map(index -> index < here ? Direction.LEFT : Direction.RIGHT);
    }

    private Optional<Integer> indexOf(List<String> page) {
        return IntStream.range(0, pages.size())
                .filter(index -> areOnePage(pages.get(index), page))
                .boxed()
                .max(Comparator.comparingLong(index -> shared(pages.get(index), page)));
    }

    private static long shared(List<String> one, List<String> other) {
        return one.stream()
                .filter(caption -> other.stream().anyMatch(same -> Labels.same(caption, same)))
                .count();
    }
}
