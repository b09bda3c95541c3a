package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Notice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** What the shade holds: each notification, until it is dismissed or the screen that it leads to has been seen. */
final class Notifications {
    record Shown(String app, String title, String text) {}

    /** @param shown the newest first */
    record State(List<Shown> shown) {}

    record Entry(Notice notice, String screen, Runnable open) {}

    private final List<Entry> newestFirst = new ArrayList<>();

    void post(Entry entry) {
        newestFirst.add(0, entry);
    }

    /** Those that lead to one screen, such as a thread's, lie in one pile. */
    List<List<Entry>> piles() {
        return List.copyOf(newestFirst.stream()
                .collect(Collectors.groupingBy(Entry::screen, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    void dismiss(String screen) {
        newestFirst.removeIf(entry -> entry.screen.equals(screen));
    }

    void clear() {
        newestFirst.clear();
    }

    State state() {
        return new State(newestFirst.stream()
                .map(Entry::notice)
                .map(notice -> new Shown(notice.from().caption(), notice.title(), notice.text()))
                .toList());
    }
}
