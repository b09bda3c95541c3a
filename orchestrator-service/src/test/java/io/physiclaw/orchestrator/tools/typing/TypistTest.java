package io.physiclaw.orchestrator.tools.typing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypistTest {
    private static final String TEXT = "it's 5 PM. no? Pay $4.50 [or 9%] now";

    private final FakePhone phone = new FakePhone();
    private final KeyboardMemory keyboards = new KeyboardMemory();

    @ParameterizedTest
    @ValueSource(strings = {"|.*[.?!] ", "|.* ", "never"})
    void typesTheSameHoweverTheFieldCapitalises(String capitalisesAfter) {
        phone.capitalisesAfter = Pattern.compile(capitalisesAfter);

        type(TEXT);

        assertThat(phone.field).hasToString(TEXT);
    }

    @Test
    void releasesAShiftThatLatches() {
        phone.shiftLatches = true;

        type("ABc De");

        assertThat(phone.field).hasToString("ABc De");
    }

    @Test
    void parksOnlyToSeeALayerForTheFirstTime() {
        type(TEXT + "1");
        assertThat(phone.parkings).isEqualTo(3);

        type(TEXT);
        assertThat(phone.parkings).isEqualTo(3);
        assertThat(phone.field).hasToString(TEXT + "1" + TEXT);
    }

    @Test
    void parksRatherThanGuessWhenTheCarriageHidesTheKeys() {
        phone.carriageHidesKeys = true;

        type(TEXT);

        assertThat(phone.field).hasToString(TEXT);
    }

    @Test
    void confirmsItsAimOnEveryTenthKey() {
        phone.layer = KeyboardLayer.LOWER;

        type("a".repeat(31));

        assertThat(phone.confirmedBefore).containsExactly(10, 20, 30);
    }

    @Test
    void stopsAtTheNextLookOnceTheKeyboardHasGone() {
        phone.layer = KeyboardLayer.LOWER;
        phone.goneAfter = 4;

        assertThatThrownBy(() -> type("a".repeat(31))).hasMessageContaining("has gone");
        assertThat(phone.strikes).isEqualTo(10);
    }

    @Test
    void entersNothingIfACharacterHasNoKey() {
        assertThat(typist().findsKeysFor("run `ls`")).isFalse();
        assertThat(phone.field).isEmpty();
    }

    @Test
    void entersNothingInACaseThatTheLabelsDoNotShow() {
        phone.labelsFollowCase = false;

        assertThatThrownBy(() -> type("hello")).hasMessageContaining("Show Lowercase Keys");
        assertThat(phone.field).isEmpty();
    }

    private void type(String text) {
        Typist typist = typist();
        assertThat(typist.findsKeysFor(text)).isTrue();
        typist.type(text);
    }

    private Typist typist() {
        return new Typist(phone, keyboards.find(phone).orElseThrow(), Typist.USUALLY_CONFIRMED_EVERY);
    }
}
