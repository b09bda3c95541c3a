package io.physiclaw.vision.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineReadingTest {
    @ParameterizedTest
    @CsvSource({
        "(Hi, 0.15, 0.4, Hi",
        "Hi), 0.05, 0.25, Hi",
        "(Hi, 0.05, 0.4, (Hi",
        "1), 0.05, 0.25, 1)",
        "(Hi), 0.15, 0.35, (Hi)",
        "(, 0.15, 0.2, ("
    })
    void aLoneBracketBesideTheInkIsTheOutlineOfAField(String text, double inkLeft, double inkRight, String expected) {
        var reading = new LineReading(IntStream.range(0, text.length())
                .mapToObj(at -> new LineReading.Glyph(text.substring(at, at + 1), 0.1 * (at + 1), 1))
                .toList());

        assertThat(reading.withoutOutline(inkLeft, inkRight).text()).isEqualTo(expected);
    }
}
