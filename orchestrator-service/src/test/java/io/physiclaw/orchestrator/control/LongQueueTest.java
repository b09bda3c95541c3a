package io.physiclaw.orchestrator.control;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class LongQueueTest {
    private final Turns turns = new Turns(Duration.ofMinutes(1));
    private final List<String> outcomes = new CopyOnWriteArrayList<>();

    @Test
    void whoeverComesAfter32OthersIsRefusedAtOnce() {
        List<Thread> callers = new ArrayList<>();
        turns.take("calibrating", () -> {
            for (int count = 0; count < 40; count++) {
                callers.add(queueUp());
            }
            return assertThat(outcomes).hasSize(8).allMatch(outcome -> outcome.contains("busy calibrating"));
        });

        callers.forEach(Uninterruptibles::joinUninterruptibly);
        assertThat(outcomes).filteredOn("served"::equals).hasSize(32);
    }

    private Thread queueUp() {
        var caller = new Thread(() -> {
            try {
                outcomes.add(turns.take("tapping", () -> "served"));
            } catch (Problem busy) {
                outcomes.add(busy.getMessage());
            }
        });
        caller.start();
        while (caller.isAlive() && caller.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        return caller;
    }
}
