package io.physiclaw.agent.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenLabelsTest {
    @ParameterizedTest
    @CsvSource({
        "'contacts,delete,page1', true",
        "'contacls,delete,page1', true",
        "'contacts,page1', true",
        "'contacts,delete,page2', false",
        "'contacts,rename,page1', false",
        "'contacts', false"
    })
    void aMisreadScreenIsStillKnown(String labels, boolean known) {
        assertThat(new ScreenLabels(List.of(labels.split(",", -1)))
                        .mayBe(new ScreenLabels(List.of("contacts", "delete", "page1"))))
                .isEqualTo(known);
    }
}
