package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The owner writes "stop" while the model thinks, so that no view that the model gets shows the banner. */
@Tag("slow")
class StopWordCheck {
    private final CountDownLatch thinking = new CountDownLatch(1);
    private final CountDownLatch over = new CountDownLatch(1);

    @Test
    @Timeout(value = 6, unit = MINUTES)
    void itEndsTheTaskBeforeTheModelAnswers() throws Exception {
        try (var model = new MockProvider(Vendor.OPENAI, seen -> thinkUntilOver())) {
            Installation installation = new Installation().withModel(model);
            installation.set("owner.chat_app", "Messages");
            installation.set("owner.chat_name", "Ana");
            try (var station = Station.calibrated(SimulatorOptions.of(1, Platform.ANDROID_BUTTONS), installation)) {
                Command task = installation.run("run", "Open the settings");
                thinking.await();

                station.simulator().hands().message("Ana", "Stop");

                assertThat(task.outputOnExit(1)).containsIgnoringCase("stopped");
                assertThat(model.seen()).hasSize(1);
            } finally {
                over.countDown();
            }
        }
    }

    private Move thinkUntilOver() {
        thinking.countDown();
        Uninterruptibles.awaitUninterruptibly(over);
        return Move.noting("Too late", Call.of("open_app", Map.of("name", "Settings")));
    }
}
