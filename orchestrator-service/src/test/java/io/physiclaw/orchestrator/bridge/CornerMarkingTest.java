package io.physiclaw.orchestrator.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.bridge.CornerMarking.Edges;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CornerMarkingTest {
    private static final Edges VIEWPORT = new Edges(0.2, 0.8);
    private static final Edges DISPLAY = new Edges(0.12, 0.86);

    private final CornerMarking marking = new CornerMarking();

    @Test
    void aFrameThatIsNotOrOnlyHalfDraggedIsRefusedAndMayBeMended() {
        assertThat(marking.ask(requestForAtLeast(0.72), this::markWronglyThenRightly, Duration.ofMinutes(1)))
                .contains(DISPLAY);
    }

    @Test
    void aPageThatCallsItselfTheWholeDisplayStillNeedsDragging() {
        Runnable user = () -> {
            assertThatThrownBy(() -> marking.mark(VIEWPORT)).hasMessageContaining("Drag");
            marking.mark(DISPLAY);
        };

        assertThat(marking.ask(requestForAtLeast(0.59), user, Duration.ofMinutes(1)))
                .contains(DISPLAY);
    }

    private void markWronglyThenRightly() {
        for (Edges wrong : List.of(VIEWPORT, new Edges(DISPLAY.top(), VIEWPORT.bottom()))) {
            assertThatThrownBy(() -> marking.mark(wrong)).hasMessageContaining("shorter");
        }
        assertThat(marking.mark(DISPLAY)).isTrue();
    }

    private static CornerMarking.Request requestForAtLeast(double height) {
        return new CornerMarking.Request(ByteString.EMPTY, 0.1, 0.8, VIEWPORT, height);
    }
}
