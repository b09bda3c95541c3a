package io.physiclaw.agent.chat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypableTextTest {
    @ParameterizedTest
    @CsvSource({
        "Paid €20 🎉, Paid EUR 20",
        "½ a café, 1/2 a cafe",
        "−3 at night, -3 at night",
        "₩900, won 900",
        "已付 20, ''"
    })
    void aFigureKeepsItsMeaning(String answer, String typed) {
        assertThat(TypableText.of(answer)).isEqualTo(typed);
    }
}
