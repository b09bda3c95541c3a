package io.physiclaw.orchestrator.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReplyTest {
    private static final Sight SIGHT =
            new Sight(View.getDefaultInstance(), null, null, List.of(), true, true, Optional.empty());

    @Test
    void aTouchIsReportedThoughItsViewCannotBeShown() {
        Reply reply = Reply.of(Outcome.after("Tapped", Verdict.CHANGED, SIGHT), ReplyTest::censorOnAFullDisk, true);

        assertThat(reply.report()).startsWith("Tapped").endsWith("Cannot write the ledger.");
        assertThat(reply.failed()).isFalse();
        assertThat(reply.view()).isEmpty();
    }

    @Test
    void aLookWithoutItsViewHasFailed() {
        assertThat(Reply.of(Outcome.done("", SIGHT), ReplyTest::censorOnAFullDisk, true)
                        .failed())
                .isTrue();
    }

    private static View censorOnAFullDisk(View view) {
        throw new Problem("Cannot write the ledger.");
    }
}
