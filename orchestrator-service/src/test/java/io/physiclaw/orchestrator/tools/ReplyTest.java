package io.physiclaw.orchestrator.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.screen.Views;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.proto.vision.View;
import org.junit.jupiter.api.Test;

class ReplyTest {
    private static final Observation SIGHT = Views.observed(View.getDefaultInstance());

    @Test
    void aTouchIsReportedThoughItsViewCannotBeShown() {
        Reply reply = Reply.of(Outcome.after("Tapped", Verdict.CHANGED, SIGHT), ReplyTest::maskOnAFullDisk, true);

        assertThat(reply.report()).startsWith("Tapped").endsWith("Cannot write the ledger.");
        assertThat(reply.failed()).isFalse();
        assertThat(reply.view()).isEmpty();
    }

    @Test
    void aLookWithoutItsViewHasFailed() {
        assertThat(Reply.of(Outcome.done("", SIGHT), ReplyTest::maskOnAFullDisk, true)
                        .failed())
                .isTrue();
    }

    private static View maskOnAFullDisk(View view) {
        throw new Problem("Cannot write the ledger.");
    }
}
