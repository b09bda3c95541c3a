package io.physiclaw.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ScriptedToolsTest {
    private final ScriptedTools clock = new ScriptedTools((tool, arguments) -> """
            0 [text] "08:45" [0.033,0.339,0.256,0.379] 1.00
            1 [text] "On" [0.755,0.358,0.808,0.374] 0.94
            2 [text] "We" [0.037,0.384,0.066,0.397] 0.92
            3 [text] "ekend" [0.103,0.384,0.177,0.397] 1.00
            4 [text] "Off" [0.755,0.457,0.810,0.473] 0.94
            """).open("Clock");

    @Test
    void aWordInTwoPiecesIsRead() {
        assertThat(clock.isOnBeside("Weekend")).isTrue();
    }

    @Test
    void rowsOnDifferentLinesMakeNoWord() {
        assertThatThrownBy(() -> clock.read("OnWe")).hasMessageContaining("no row");
    }
}
