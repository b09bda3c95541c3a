package io.physiclaw.orchestrator.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeypadTest {
    private static Optional<Keypad> find(String inView, String inCells) {
        return Keypad.find(
                Views.withKeypad(Views.of(Views.at(0.5, 0.3, "Enter Passcode")), inView),
                cells -> inCells.chars()
                        .mapToObj(label -> Legend.newBuilder()
                                .setLabel(Character.toString(label))
                                .build())
                        .toList());
    }

    @Test
    void keysThatTheViewMissedAreFoundInTheirCells() {
        Keypad keypad = find(" 23456 89   ", "123456 89 0 ").orElseThrow();

        assertThat(keypad.keysFor("170"))
                .map(at -> "%d %d".formatted(Math.round(at.x() * 10), Math.round(at.y() * 10)))
                .containsExactly("2 6", "2 8", "5 9");
    }

    @Test
    void aShuffledKeypadIsFollowedOnlyWhenAllOfItIsRead() {
        assertThat(find("907152638 4 ", "907152638 4 ")
                        .orElseThrow()
                        .digits()
                        .get('4')
                        .y())
                .isCloseTo(0.9, within(0.001));
        assertThat(find("907152638 4 ", "9 7152638 4 ")).isEmpty();
        assertThat(find("123456789 0 ", "213456 89 0 ")).isEmpty();
    }

    @Test
    void digitsInAListAreNoKeypad() {
        View list = Views.of(IntStream.range(1, 9)
                .mapToObj(row -> Views.at(0.1, row / 10.0, "" + row))
                .toArray(Element[]::new));

        assertThat(Keypad.find(list, cells -> List.of())).isEmpty();
    }
}
