package io.physiclaw.vision.change;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTickCheck {
    @ParameterizedTest
    @CsvSource({"60, 160", "0, 100", "255, 180"})
    void theTickOfAClockOnAPlainScreenIsNoLossOfFocus(int page, int ink) {
        ClockTickTest.assertEachTickIsComparable(page, ink);
    }
}
