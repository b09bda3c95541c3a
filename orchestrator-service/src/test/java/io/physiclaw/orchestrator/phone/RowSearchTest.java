package io.physiclaw.orchestrator.phone;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowSearchTest {
    private static final Element BEHIND =
            at(0.5, 0.9, "Delete").toBuilder().setCovered(true).build();
    private static final Element KEY =
            at(0.1, 0.7, "q").toBuilder().setFolded(true).build();

    @Test
    void aLabelMeansTheDialogsButtonAndNeverTheOneBehindIt() {
        Element button = at(0.5, 0.5, "Delete");

        assertThat(RowSearch.targetsSaying(Views.of(button, BEHIND), "delete")).containsExactly(button);
        assertThat(RowSearch.targetsSaying(Views.of(BEHIND), "delete")).isEmpty();
    }

    @Test
    void aKeyIsNotListedButCanStillBeNamedAndTheKeyboardCannot() {
        View view = Views.of(KEY).toBuilder()
                .addRegions(at(0.5, 0.8, "keyboard").toBuilder().setKind(Element.Kind.ICON))
                .build();

        assertThat(ListingText.rowsOf(view)).map(Element::getLabel).containsExactly("keyboard");
        assertThat(RowSearch.targetsSaying(view, "Q")).containsExactly(KEY);
        assertThat(RowSearch.targetsSaying(view, "Keyboard")).isEmpty();
    }

    @Test
    void aRowThatIsCutOffIsFoundByItsLabelAsListed() {
        Element cut = at(0.5, 0.5, "ummer sa").toBuilder()
                .setCutBefore(true)
                .setCutAfter(true)
                .build();

        assertThat(ListingText.of(Views.of(cut), List.of())).contains("\"…ummer sa…\"");
        assertThat(RowSearch.targetsSaying(Views.of(cut), "…ummer sa…")).containsExactly(cut);
    }
}
