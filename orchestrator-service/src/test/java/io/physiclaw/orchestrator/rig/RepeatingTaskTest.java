package io.physiclaw.orchestrator.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class RepeatingTaskTest {
    @Test
    void itOutlivesItsExceptions() throws InterruptedException {
        var runs = new CountDownLatch(3);
        var timer = Executors.newSingleThreadScheduledExecutor();
        Future<?> schedule = timer.scheduleWithFixedDelay(
                new RepeatingTask(() -> {
                    runs.countDown();
                    throw new IllegalStateException("A bug");
                }),
                0,
                1,
                TimeUnit.MILLISECONDS);

        assertThat(runs.await(1, TimeUnit.MINUTES)).isTrue();
        assertThat(schedule).isNotDone();
        timer.shutdownNow();
    }
}
