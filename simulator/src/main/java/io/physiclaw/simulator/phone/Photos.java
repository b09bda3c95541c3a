package io.physiclaw.simulator.phone;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.ui.Photo;
import java.util.ArrayList;
import java.util.List;

/** The phone's library of pictures. */
final class Photos {
    private static final int MOST = 30;

    private final List<Photo> oldestFirst = new ArrayList<>();

    void add(Photo photo) {
        oldestFirst.add(photo);
        if (oldestFirst.size() > MOST) {
            oldestFirst.remove(1);
        }
    }

    void keepOnlyOldest() {
        oldestFirst.subList(1, oldestFirst.size()).clear();
    }

    List<Photo> newestFirst() {
        return List.copyOf(Lists.reverse(oldestFirst));
    }

    Photo latest() {
        return oldestFirst.get(oldestFirst.size() - 1);
    }

    Photo previous() {
        return oldestFirst.get(Math.max(0, oldestFirst.size() - 2));
    }
}
