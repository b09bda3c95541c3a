package io.physiclaw.orchestrator.bridge;

import com.google.common.collect.Streams;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The touches and lifts that the page has reported since an action began. There is one tip, so they pair in order. */
final class PageContacts {
    /** More than any action makes, and a bound on what a hand on the page can pile up. */
    private static final int MOST_KEPT = 64;

    private record Lift(PagePoint point, Duration held) {}

    private record Log(List<PagePoint> touches, List<Lift> lifts) {
        static final Log EMPTY = new Log(List.of(), List.of());

        List<PageContact> contacts() {
            return Streams.zip(
                            touches.stream(),
                            lifts.stream(),
                            (touch, lift) -> new PageContact(touch, lift.point(), lift.held()))
                    .toList();
        }
    }

    private final AwaitedValue<Log> log = new AwaitedValue<>(Log.EMPTY);

    void forget() {
        log.update(old -> Log.EMPTY);
    }

    void touched(PagePoint point) {
        log.update(old -> new Log(plus(old.touches(), point), old.lifts()));
    }

    /** The end of a contact that began before the action is dropped. */
    void lifted(PagePoint point, Duration held) {
        log.update(old -> old.lifts().size() < old.touches().size()
                ? new Log(old.touches(), plus(old.lifts(), new Lift(point, held)))
                : old);
    }

    Optional<PagePoint> awaitFirstTouch(Duration patience) {
        return log.await(patience, now -> now.touches().stream().findFirst());
    }

    void awaitEnded(int count, Duration patience) {
        log.await(patience, now -> Optional.of(now).filter(each -> each.lifts().size() >= count));
    }

    List<PageContact> ended() {
        return log.get().contacts();
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).limit(MOST_KEPT).toList();
    }
}
