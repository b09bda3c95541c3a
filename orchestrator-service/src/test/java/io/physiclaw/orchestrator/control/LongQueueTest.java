package io.physiclaw.orchestrator.control;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LongQueueTest {
    private final Turns turns = new Turns(Duration.ofMinutes(1));
    private final List<String> outcomes = new CopyOnWriteArrayList<>();

    @Test
    void whoeverComesAfter32OthersIsRefusedAtOnce() {
        List<Thread> callers = new ArrayList<>();
        turns.take("calibrating", () -> {
            for (int count = 0; count < 40; count++) {
                callers.add(queueUp(() -> turns.take("tapping", () -> "served")));
            }
            return assertThat(outcomes).hasSize(8).allMatch(outcome -> outcome.contains("busy calibrating"));
        });

        callers.forEach(Uninterruptibles::joinUninterruptibly);
        assertThat(outcomes).filteredOn("served"::equals).hasSize(32);
    }

    @Test
    void theAgentGoesBeforeAllWhoWait() {
        List<Thread> callers = new ArrayList<>();
        List<String> order = new CopyOnWriteArrayList<>();
        turns.take("looking", () -> {
            callers.add(queueUp(() -> turns.take("looking", () -> order.add("first client"))));
            callers.add(queueUp(() -> turns.take("looking", () -> order.add("second client"))));
            return callers.add(queueUp(() -> turns.takeNext("tapping", () -> order.add("agent"))));
        });

        callers.forEach(Uninterruptibles::joinUninterruptibly);
        assertThat(order).containsExactly("agent", "first client", "second client");
    }

    private Thread queueUp(Supplier<?> call) {
        var caller = new Thread(() -> {
            try {
                outcomes.add(String.valueOf(call.get()));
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
