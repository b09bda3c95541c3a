package io.physiclaw.orchestrator.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final Turns turns = new Turns(Duration.ofMillis(20));

    @Test
    void aCallerWhoWaitsTooLongIsToldWhatHoldsTheRig() {
        assertThatThrownBy(() -> turns.take("with its set-up", () -> turns.take("tapping", () -> "tapped")))
                .hasMessageContaining("busy with its set-up");
        assertThat(turns.take("tapping", () -> "tapped")).isEqualTo("tapped");
    }

    @Test
    void theAgentOutwaitsATurnThatOthersGiveUpOn() {
        var agents = turns.take("waiting for text", () -> {
            var waiting = CompletableFuture.supplyAsync(() -> turns.takeNext("tapping", () -> "tapped"));
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(300));
            return waiting;
        });

        assertThat(agents.join()).isEqualTo("tapped");
    }

    @Test
    void nothingRunsAfterTheLastWork() {
        turns.closeWith(() -> {});

        assertThatThrownBy(() -> turns.take("tapping", () -> "tapped")).hasMessageContaining("stopping");
    }
}
