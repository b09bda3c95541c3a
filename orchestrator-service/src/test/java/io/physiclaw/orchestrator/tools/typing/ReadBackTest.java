package io.physiclaw.orchestrator.tools.typing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadBackTest {
    /** A slash parts the lines of a view. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            See you at 5;        Message;         See you at 5;             MATCHES
            See you at 5;        Message;         See you at 5|;            MATCHES
            See you at five;     Message;         See you/at five;          MATCHES
            it's "on";           Message;         it’s “on”;                MATCHES
            ~ world~;            hello;           hello world;              MATCHES
            黄焖鸡米饭;            Search;          黄焖鸡米饭;                 MATCHES
            on teh way;          Message;         on the way;               DIFFERS
            so i left;           Message;         so I left;                DIFFERS
            cat;                 Search;          cats;                     DIFFERS
            hello;               Search;          hhello;                   DIFFERS
            cat;                 Search;          Cat;                      UNSURE
            a lot;               Search;          alot;                     UNSURE
            hotel;               Search;          hotell;                   UNSURE
            ~ world~;            hello;           hello. world;             UNSURE
            hunter2;             Password;        ••••••2;                  NOT_READ_BACK
            hello;               hello/Message;   hello/Message;            NOT_READ_BACK
            hello;               hello;           hello|;                   NOT_READ_BACK
            a rather long query; Search;          her long query;           NOT_READ_BACK
            שלום 👍;             Message;         nibw;                     NOT_READ_BACK
            """)
    void saysOnlyWhatWasSeen(String text, String before, String after, ReadBack.Finding finding) {
        ReadBack readBack = ReadBack.of(text, lines(before), lines(after));

        assertThat(readBack.finding()).isEqualTo(finding);
        assertThat(readBack.toString()).doesNotContain(after, text);
    }

    @ParameterizedTest
    @CsvSource({
        "Pharmacy, Station Pharmacy, 0.15, 'field: matches — read back in element 0.'",
        "Pharmcy, Pharmacy, 0.15, field: differs — element 0",
        "Contacts, Pharmacy, 0.8, 'field: matches — read back in element 1.'"
    })
    void aSearchsResultIsNotTheFieldUnlessThatHasMoved(String first, String second, double aimedAt, String report) {
        ReadBack readBack = ReadBack.of(
                "Pharmacy",
                List.of(row(0, "Search", aimedAt)),
                List.of(row(0, first, 0.15), row(1, second, 0.25)),
                Optional.of(ScreenBox.of(row(0, "", aimedAt).getBox())));

        assertThat(readBack.toString()).startsWith(report);
    }

    @Test
    void theSuggestionStripIsNotTheField() {
        var area = FieldArea.above(Drawn.layer(Drawn.rows(Drawn.QWERTY))
                .flatMap(LayerKeys::ofLetters)
                .orElseThrow());
        View view = View.newBuilder()
                .addElements(row(0, "•••••", 0.3))
                .addElements(row(1, "hello", 0.66))
                .build();

        assertThat(ReadBack.of("hello", List.of(), area.rowsAfterTyping(view)).finding())
                .isEqualTo(ReadBack.Finding.NOT_READ_BACK);
    }

    private static List<Element> lines(String view) {
        List<String> labels = Splitter.on('/').splitToList(view);
        return IntStream.range(0, labels.size())
                .mapToObj(line -> row(line, labels.get(line), 0.2 + 0.03 * line))
                .toList();
    }

    private static Element row(int id, String label, double y) {
        return Element.newBuilder()
                .setId(id)
                .setKind(Element.Kind.TEXT)
                .setLabel(label)
                .setBox(new ScreenBox(0.1, y - 0.01, 0.6, y + 0.01).message())
                .build();
    }
}
