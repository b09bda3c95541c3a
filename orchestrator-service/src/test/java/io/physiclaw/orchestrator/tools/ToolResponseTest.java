package io.physiclaw.orchestrator.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.View;
import org.junit.jupiter.api.Test;

class ToolResponseTest {
    private static final Observation SIGHT = Views.observed(View.getDefaultInstance());

    @Test
    void aTouchIsReportedThoughItsViewCannotBeShown() {
        ToolResponse reply = ToolResponse.of(
                ToolOutcome.after("Tapped", ChangeVerdict.CHANGED, SIGHT), ToolResponseTest::maskOnAFullDisk, true);

        assertThat(reply.report()).startsWith("Tapped").endsWith("Cannot write the ledger.");
        assertThat(reply.failed()).isFalse();
        assertThat(reply.view()).isEmpty();
    }

    @Test
    void aLookWithoutItsViewHasFailed() {
        assertThat(ToolResponse.of(ToolOutcome.done("", SIGHT), ToolResponseTest::maskOnAFullDisk, true)
                        .failed())
                .isTrue();
    }

    private static View maskOnAFullDisk(View view) {
        throw new Problem("Cannot write the ledger.");
    }
}
