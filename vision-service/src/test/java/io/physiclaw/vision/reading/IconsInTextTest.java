package io.physiclaw.vision.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.LineReading;
import io.physiclaw.vision.text.PlacedPhrase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IconsInTextTest {
    private static final double GLYPH = 0.04;
    private static final double LINE = 0.02;

    /** An icon was found on one glyph of the line. */
    @ParameterizedTest
    @CsvSource({
        ">, 0, forward, ''",
        "十, 0, add, ''",
        "日, 0, '', ''",
        "<Back, 0, back, Back",
        "QSearch, 0, search, Search",
        "Main Road>, 9, forward, Main Road",
        "3 items ×, 8, close, 3 items",
        "2, 0, '', 2",
        "$, 0, '', $",
        "+0.52, 0, add, +0.52",
        "-1.13, 0, minus, -1.13",
        "x2, 0, close, x2",
        "10, 1, radio off, 10",
        "Ready?, 5, help, Ready?",
        "★★★☆, 3, star, ★★★☆",
        "Wood, 1, radio off, Wood"
    })
    void aGlyphYieldsToAnIconUnlessItsNeighboursVouchForIt(String read, int glyph, String name, String left) {
        Element icon = icon(name, line("x", 0.1 + glyph * GLYPH, 0.5).box());

        assertThat(labels(List.of(line(read, 0.1, 0.5)), icon)).containsExactly(left);
    }

    @Test
    void whatIsLeftOfALineIsAimedAtWithoutTheIcon() {
        Element back = icon("back", line("<", 0.1, 0.5).box());

        Element row = new IconsInText(List.of(line("<Back", 0.1, 0.5)), List.of(back))
                .text()
                .get(0);

        assertThat(row.box().left()).isEqualTo(back.box().right());
        assertThat(row.characterX()).hasSize(4).allMatch(x -> x > back.box().right());
    }

    @Test
    void aKeypadsNoughtIsNoRadioButton() {
        List<PlacedPhrase> column = List.of(line("5", 0.5, 0.5), line("8", 0.5, 0.6), line("0", 0.5, 0.7));

        assertThat(labels(column, icon("radio off", column.get(2).box()))).containsExactly("5", "8", "0");
    }

    @Test
    void aLargeButtonTakesItsOwnGlyphButNotTheCountOnIt() {
        PlacedPhrase plus = line("+", 0.5, 0.5);

        assertThat(labels(
                        List.of(plus, line("2", 0.55, 0.475)),
                        icon("add", plus.box().grown(0.06, 0.03))))
                .containsExactly("", "2");
    }

    private static List<String> labels(List<PlacedPhrase> lines, Element icon) {
        return new IconsInText(lines, List.of(icon))
                .text().stream().map(Element::label).toList();
    }

    private static Element icon(String name, Box box) {
        return new Element(Element.Kind.ICON, name, box, 0.98);
    }

    private static PlacedPhrase line(String text, double left, double top) {
        return new PlacedPhrase(
                new LineReading(IntStream.range(0, text.length())
                        .mapToObj(at ->
                                new LineReading.Glyph(text.substring(at, at + 1), left + (at + 0.5) * GLYPH, 0.94))
                        .toList()),
                new Box(left, top, left + text.length() * GLYPH, top + LINE));
    }
}
