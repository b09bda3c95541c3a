package io.physiclaw.orchestrator.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoughtTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sign in  | SignIn         | true  | true
            wi-fi    | Wi-Fi >        | true  | true
            Loading  | Loading…       | true  | true
            don't    | Don’t          | true  | true
            Pay      | Don't pay      | false | true
            On       | Location       | false | false
            5        | $15.00         | false | false
            1.5      | 15             | false | false
            付款     | 确认付款       | false | true
            >        | >              | true  | true
            (a+      | (a+ b          | false | true
            """)
    void aTouchNeedsTheWholeLabelAndASearchWholeWords(String text, String label, boolean says, boolean holds) {
        View view = View.newBuilder()
                .addElements(Element.newBuilder().setLabel(label))
                .build();

        assertThat(new SoughtText(text).rowsSaying(view)).hasSize(says ? 1 : 0);
        assertThat(new SoughtText(text).rowsHolding(view)).hasSize(holds ? 1 : 0);
    }

    @Test
    void anIconAnswersToItsNameOnlyForATouchAndOnlyIfNoTextDoes() {
        View view = View.newBuilder()
                .addIcons(Element.newBuilder().setId(0).setLabel("Clock"))
                .addElements(Element.newBuilder().setId(1).setLabel("Clock"))
                .addIcons(Element.newBuilder().setId(2).setLabel("search"))
                .build();

        assertThat(RowSearch.targetsSaying(view, "Clock"))
                .extracting(Element::getId)
                .containsExactly(1);
        assertThat(RowSearch.targetsSaying(view, "search"))
                .extracting(Element::getId)
                .containsExactly(2);
        assertThat(new SoughtText("search").rowsSaying(view)).isEmpty();
        assertThat(new SoughtText("search").rowsHolding(view)).isEmpty();
    }
}
