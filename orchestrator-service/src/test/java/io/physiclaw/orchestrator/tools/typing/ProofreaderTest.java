package io.physiclaw.orchestrator.tools.typing;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProofreaderTest {
    private static Optional<Observation> showing(String label) {
        var row = Element.newBuilder()
                .setLabel(label)
                .setBox(Box.newBuilder().setRight(0.3).setBottom(0.1));
        View view = View.newBuilder().addElements(row).build();
        return Optional.of(Views.observed(view));
    }

    @Test
    void aCursorThatIsCaughtOnSeveralTimesRunningDoesNotSpoilAMatch() {
        var labels = List.of("Bagl", "Bagl", "Bagl", "Bagl", "Bag").iterator();

        assertThat(new Proofreader("Bag", List.of(), View::getElementsList, Optional.empty())
                        .read(() -> showing(labels.next())))
                .hasValueSatisfying(proof -> assertThat(proof.matches()).isTrue());
    }
}
