package io.physiclaw.orchestrator.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.View;
import org.junit.jupiter.api.Test;

class ToolResponseTest {
    private static final Observation OBSERVATION = Views.observed(View.getDefaultInstance());

    @Test
    void aTouchIsReportedThoughItsViewCannotBeShown() {
        ToolResponse response = ToolResponse.of(
                ToolOutcome.after("Tapped", ChangeVerdict.CHANGED, OBSERVATION),
                ToolResponseTest::maskOnAFullDisk,
                true);

        assertThat(response.report()).startsWith("Tapped").endsWith("Cannot write the ledger.");
        assertThat(response.failed()).isFalse();
        assertThat(response.view()).isEmpty();
    }

    @Test
    void aLookWithoutItsViewHasFailed() {
        assertThat(ToolResponse.of(ToolOutcome.done("", OBSERVATION), ToolResponseTest::maskOnAFullDisk, true)
                        .failed())
                .isTrue();
    }

    private static View maskOnAFullDisk(View view) {
        throw new Problem("Cannot write the ledger.");
    }
}
