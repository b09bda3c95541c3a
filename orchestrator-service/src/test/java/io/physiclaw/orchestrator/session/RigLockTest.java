package io.physiclaw.orchestrator.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.fake.TestTime;
import io.physiclaw.orchestrator.rig.TimeSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class RigLockTest {
    private final RigLock lock = new RigLock(Duration.ofMinutes(1), TimeSource.REAL);
    private final RigLock impatient = new RigLock(Duration.ZERO, TimeSource.REAL);
    private final List<String> outcomes = new CopyOnWriteArrayList<>();
    private final List<Thread> callers = new ArrayList<>();

    @Test
    void aCallerWhoWaitsTooLongIsToldWhatHoldsTheRig() {
        assertThatThrownBy(() -> impatient.forSetUp(() -> impatient.forTouching("client", () -> "tapped")))
                .hasMessageContaining("busy with its set-up");
        assertThat(impatient.forTouching("client", () -> "tapped")).isEqualTo("tapped");
    }

    @Test
    void whoeverComesAfter32OthersIsRefusedAtOnce() {
        lock.forSetUp(() -> {
            for (int count = 0; count < 40; count++) {
                queueUp(() -> lock.forTouching("client", () -> outcomes.add("served")));
            }
            return assertThat(outcomes).hasSize(8).containsOnly("BUSY");
        });

        assertThat(awaitOutcomes()).filteredOn("served"::equals).hasSize(32);
    }

    @Test
    void theAgentGoesBeforeAllWhoWaitAndTheyMayOnlyLook() {
        lock.tryReserve("agent", false);
        lock.forLooking("client", () -> {
            queueUp(() -> lock.forLooking("client", () -> outcomes.add("client looked")));
            queueUp(() -> lock.forTouching("client", () -> outcomes.add("client touched")));
            return queueUp(() -> lock.forTouching("agent", () -> outcomes.add("agent")));
        });

        assertThat(awaitOutcomes()).containsExactly("agent", "client looked", "BUSY");
    }

    @Test
    void theAgentOutwaitsACallThatOthersGiveUpOn() {
        impatient.tryReserve("agent", false);
        impatient.forLooking(
                "client", () -> queueUp(() -> impatient.forTouching("agent", () -> outcomes.add("agent"))));

        assertThat(awaitOutcomes()).containsExactly("agent");
    }

    @Test
    void aCancelledCallLeavesTheQueueWhileTheRigIsStillTaken() {
        lock.forSetUp(() -> {
            try (var call = Context.ROOT.withCancellation()) {
                queueUp(call.wrap(() -> {
                    lock.forTouching("client", () -> outcomes.add("touched"));
                }));
            }
            return assertThat(awaitOutcomes()).containsExactly("CANCELLED");
        });
    }

    @Test
    void aTriggeredSessionWaitsUntilClientsHaveBeenIdleForAMinute() {
        var time = new TestTime();
        var timed = new RigLock(Duration.ZERO, time);
        timed.forLooking("client", () -> "looked");

        time.pass(59_000);
        assertThat(timed.tryReserve("agent", true)).isPresent();
        time.pass(1000);
        assertThat(timed.tryReserve("agent", true)).isEmpty();
        assertThat(timed.tryReserve("another", false)).isPresent();
    }

    @Test
    void theOwnerKeepsOthersOffBetweenStepsUntilTheirCallIsCancelled() throws InterruptedException {
        var granted = new CountDownLatch(1);
        Thread holder;
        try (var call = Context.ROOT.withCancellation()) {
            holder = new Thread(call.wrap(() -> impatient.lendUntilCancelled(granted::countDown)));
            holder.start();
            granted.await();

            assertThat(impatient.whileLent(() -> "moved")).isEqualTo("moved");
            assertThatThrownBy(() -> impatient.forTouching("client", () -> "tapped"))
                    .hasMessageContaining("set-up");
        }
        holder.join();

        assertThatThrownBy(() -> impatient.whileLent(() -> "moved")).hasMessageContaining("run it again");
        assertThat(impatient.forTouching("client", () -> "tapped")).isEqualTo("tapped");
    }

    @Test
    void nothingRunsAfterTheLastWork() {
        lock.closeWith(() -> {});

        assertThatThrownBy(() -> lock.forTouching("client", () -> "tapped")).hasMessageContaining("stopping");
    }

    /** Returns once the call waits or has ended. */
    private Thread queueUp(Runnable call) {
        var caller = new Thread(() -> {
            try {
                call.run();
            } catch (Problem refused) {
                outcomes.add(refused.kind().name());
            }
        });
        callers.add(caller);
        caller.start();
        while (caller.isAlive() && caller.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        return caller;
    }

    private List<String> awaitOutcomes() {
        callers.forEach(Uninterruptibles::joinUninterruptibly);
        return outcomes;
    }
}
