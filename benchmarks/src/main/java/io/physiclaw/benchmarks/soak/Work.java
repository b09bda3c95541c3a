package io.physiclaw.benchmarks.soak;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import io.physiclaw.common.link.RateLimit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** The soak's time, and what was done in it. A server that does nothing levels off too. */
final class Work {
    private static final Duration CYCLE = Duration.ofMinutes(10);

    /** Jobs start only once the clients have been idle for a minute. */
    private static final Duration LULL = Duration.ofSeconds(100);

    /** Each with the fewest an hour that pass, a rate that the last third must keep up as well. */
    enum Deed {
        LOOK("looks by MCP clients", 120),
        GESTURE("gestures by MCP clients", 60),
        TASK("tasks that the agent saw through", 9),
        JOB("runs of a job", 3),
        PAGE("pages and frames", 1500);

        final String words;
        final int eachHour;

        Deed(String words, int eachHour) {
            this.words = words;
            this.eachHour = eachHour;
        }
    }

    private record Done(String party, Deed deed, boolean late) {}

    private final Duration length;
    private final LongSupplier nanos;
    private final long start;
    private final CountDownLatch ended = new CountDownLatch(1);
    private final List<Done> done = new ArrayList<>();
    private final Multiset<String> refusals = TreeMultiset.create();
    private final Multiset<String> faults = TreeMultiset.create();

    Work(Duration length) {
        this(length, System::nanoTime);
    }

    Work(Duration length, LongSupplier nanos) {
        this.length = length;
        this.nanos = nanos;
        start = nanos.getAsLong();
    }

    boolean isOver() {
        return elapsed().compareTo(length) >= 0;
    }

    /** In the middle of each cycle. */
    boolean isLull() {
        long intoLull = elapsed().toMillis() % CYCLE.toMillis() - CYCLE.toMillis() / 2;
        return intoLull >= 0 && intoLull < LULL.toMillis();
    }

    void end() {
        ended.countDown();
    }

    boolean endsWithinMs(long time) throws InterruptedException {
        return ended.await(time, TimeUnit.MILLISECONDS);
    }

    synchronized void did(String party, Deed deed) {
        done.add(new Done(party, deed, elapsed().multipliedBy(3).compareTo(length.multipliedBy(2)) >= 0));
    }

    /** Contention leads to these by design, but never to a bug or a rate limit. */
    synchronized void refused(String reason) {
        if (reason.contains(RateLimit.REFUSAL) || reason.contains("internal fault")) {
            fault(reason);
        }
        refusals.add(reason.replaceAll("\\d[\\d.]*", "N").replaceAll("\".*\"", "…"));
    }

    synchronized void fault(String what) {
        System.out.println(what);
        faults.add(what);
    }

    /** @param touches all that the phone has felt */
    synchronized List<String> faults(List<String> parties, int touches) {
        List<String> found = new ArrayList<>(faults.elementSet());
        for (Deed deed : Deed.values()) {
            long needed = deed.eachHour * length.toMinutes() / 60;
            if (count(deed, false) < needed || count(deed, true) < needed / 3) {
                found.add(
                        "Too few %s: %d are needed, a third of them in the last third.".formatted(deed.words, needed));
            }
        }
        parties.stream()
                .filter(party ->
                        done.stream().noneMatch(one -> one.late() && one.party().equals(party)))
                .forEach(party -> found.add(party + " got nothing done in the last third."));
        if (touches < count(Deed.GESTURE, false) + count(Deed.TASK, false)) {
            found.add("The phone felt only %d touches, fewer than were reported.".formatted(touches));
        }
        return found;
    }

    synchronized String summary() {
        var text = new StringBuilder();
        for (Deed deed : Deed.values()) {
            text.append("%5d %s, %d in the last third%n".formatted(count(deed, false), deed.words, count(deed, true)));
        }
        return text
                + refusals.entrySet().stream()
                        .map(refusal -> "%5d refused: %s".formatted(refusal.getCount(), refusal.getElement()))
                        .collect(Collectors.joining("\n"));
    }

    private long count(Deed deed, boolean onlyLate) {
        return done.stream()
                .filter(one -> one.deed() == deed && (one.late() || !onlyLate))
                .count();
    }

    private Duration elapsed() {
        return Duration.ofNanos(nanos.getAsLong() - start);
    }
}
