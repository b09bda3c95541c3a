package io.physiclaw.orchestrator.app;

import io.physiclaw.common.link.NtfySubscription;
import io.physiclaw.orchestrator.rig.RepeatingTask;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The checks that run every second, from when this is built until it is stopped. */
final class Watches {
    private final NtfySubscription buttons;
    private final List<? extends Future<?>> running;

    Watches(ScheduledExecutorService timer, NtfySubscription buttons, Runnable... checks) {
        this.buttons = buttons;
        running = Stream.concat(Stream.<Runnable>of(buttons::followSettings), Stream.of(checks))
                .map(check -> timer.scheduleWithFixedDelay(new RepeatingTask(check), 0, 1, TimeUnit.SECONDS))
                .toList();
    }

    void stop() {
        running.forEach(check -> check.cancel(false));
        buttons.close();
    }
}
