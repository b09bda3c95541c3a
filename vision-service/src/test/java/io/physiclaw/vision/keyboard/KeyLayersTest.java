package io.physiclaw.vision.keyboard;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyLayersTest {
    private static final String[] QWERTY = {
        "q w e r t y u i o p", "a s d f g h j k l", "⇧ z x c v b n m ⌫", "123 _ _ _ space _ _ _ ⏎"
    };

    @Test
    void theOrderOfTheKeysSettlesMisreadAndMissingLetters() {
        KeyLayer layer = letters("9 W e _ t y u 1 0 p", "a S d f g h j k 1", "⇧ 2 X C V b n m ⌫", QWERTY[3]);

        assertThat(layer.kind()).isEqualTo(KeyLayer.Kind.LOWER);
        assertThat(x(layer, 'r')).isCloseTo(0.35, within(0.001));
        assertThat(x(layer, 'i')).isCloseTo(0.75, within(0.001));
        assertThat(layer.characters()).hasSize(27);
    }

    @Test
    void azertyAndQwertzAreNotTakenForQwerty() {
        KeyLayer azerty = letters("A Z E R T Y U I O P", "Q S D F G H J K L M", "⇧ W X C V B N ' ⌫", QWERTY[3]);
        KeyLayer qwertz = letters("q w e r t z u i o p", QWERTY[1], "⇧ y x c v b n m ⌫", QWERTY[3]);

        assertThat(x(azerty, 'A')).isCloseTo(0.05, within(0.001));
        assertThat(x(azerty, 'M')).isCloseTo(0.95, within(0.001));
        assertThat(x(qwertz, 'z')).isCloseTo(0.55, within(0.001));
    }

    @Test
    void aKeyboardThatCouldBeQwertyOrQwertzIsNotGuessed() {
        assertThat(KeyLayers.among(rows("q w e r t _ u i o p", QWERTY[1], "⇧ _ x c v b n m ⌫", QWERTY[3])))
                .isEmpty();
    }

    @Test
    void digitHintsAreNoKeysButANumberRowIs() {
        List<Element> hinted = new ArrayList<>(rows(QWERTY));
        IntStream.range(0, 10).forEach(key -> hinted.add(legend("" + (key + 1) % 10, 0.08 + 0.1 * key, 0.713, 0.008)));
        KeyLayer numbered = letters("1 2 3 4 5 6 7 8 9 0", QWERTY[0], QWERTY[1], QWERTY[2], QWERTY[3]);

        assertThat(KeyLayers.among(hinted).orElseThrow().characters()).doesNotContainKey('4');
        assertThat(x(numbered, '4')).isCloseTo(0.35, within(0.001));
    }

    @Test
    void neitherSuggestionsNorIconsThatPassForSignsBecomeKeys() {
        KeyLayer layer = letters("! _ ? _ $", QWERTY[0], QWERTY[1], "^ z x c v b n m <", "123 , _ _ space _ _ . >");

        assertThat(layer.characters()).containsKeys(',', '.').doesNotContainKeys('!', '?', '$', '^', '<', '>');
    }

    @Test
    void aRowOfKeysInTheWrongOrderIsNoKeyboard() {
        assertThat(KeyLayers.among(rows("a b c d e f g h i j", "k l m n o p q r s", "⇧ t u v w x y z ⌫", QWERTY[3])))
                .isEmpty();
    }

    @Test
    void uprightStrokesOnASymbolLayerAreToldApartByTheirRow() {
        KeyLayer symbols = KeyLayers.among(
                        rows("1 1 { } # % ^ * + =", "- 1 1 ~ < > € E ¥ •", "123 _ . . ? ! ' _ ⌫", "ABC _ space _ ⏎"))
                .orElseThrow();

        assertThat(Stream.of('[', ']', '_', '\\', '|', ',').map(sign -> Math.round(100 * x(symbols, sign))))
                .containsExactly(5L, 15L, 5L, 15L, 25L, 40L);
        assertThat(symbols.characters()).doesNotContainKeys('1', '-');
    }

    @Test
    void aKeyboardIsWorthReadingThoughTheScreensLinesLackHalfOfItsKeys() {
        assertThat(UnreadKeyboard.isSuggestedBy(rows("q w e _ _ _ _ _ o _", "a s _ _ _ _ _ k l", "_ _ _ _ _ _ m")))
                .isTrue();
        assertThat(UnreadKeyboard.isSuggestedBy(rows("1 2 3 4 _ 6 7 8 9 0", "_ / _ _ ( _ $ _ @ _")))
                .isTrue();
    }

    @Test
    void neitherAColumnOfChevronsNorACalendarIsWorthReadingKeyByKey() {
        List<Element> chevrons = IntStream.range(0, 12)
                .mapToObj(row -> legend(">", 0.94, 0.41 + 0.05 * row, 0.015))
                .toList();
        List<Element> calendar = rows("S M T W T F S", "1 2 3 4 5 6 7", "8 9 10 11 12 13 14", "15 16 17 18 19 20 21");

        assertThat(UnreadKeyboard.isSuggestedBy(chevrons)).isFalse();
        assertThat(UnreadKeyboard.isSuggestedBy(calendar)).isFalse();
    }

    private static KeyLayer letters(String... rows) {
        return KeyLayers.among(rows(rows)).orElseThrow();
    }

    private static double x(KeyLayer layer, char character) {
        return requireNonNull(layer.characters().get(character)).centre().x();
    }

    /** Each row is centred, with its keys a tenth of the screen apart. An underscore is no key. */
    private static List<Element> rows(String... rows) {
        List<Element> legends = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            List<String> labels = Splitter.on(' ').splitToList(rows[row]);
            for (int key = 0; key < labels.size(); key++) {
                if (!labels.get(key).equals("_")) {
                    double x = 0.5 + 0.1 * (key - (labels.size() - 1) / 2.0);
                    legends.add(legend(labels.get(key), x, 0.92 - 0.064 * (rows.length - 1 - row), 0.018));
                }
            }
        }
        return legends;
    }

    private static Element legend(String label, double x, double y, double height) {
        return new Element(label, new Box(x - 0.012, y - height / 2, x + 0.012, y + height / 2), 0.9);
    }
}
