package io.physiclaw.simulator.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The replay check notices each kind of difference. */
class RecordingTest {
    /** Worked out by hand: 8 mm at 200 mm/s² takes 400 ms, and covers 1 mm in the first 100. */
    private static final String MOVE_AND_STRIKE = """
            # A move, then a strike.
            0\tsend\tG0 X8\\nM3 S500\\n
            2\trecv\tok
            104\tsend\t?
            109\trecv\t<Run|MPos:1.010,0.000,0.000|FS:1800,0|WCO:0.000,0.000,0.000>
            400\trest\t8.0 0.0
            428\tcoil\t500
            429\trecv\tok
            """;

    @Test
    void acceptsATrueRecording() {
        assertThat(differences(MOVE_AND_STRIKE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'429\trecv\tok', '429\trecv\terror:9', recv",
        "'429\trecv\tok', '449\trecv\tok', recv",
        "'429\trecv\tok', '429\tsend\t', recv",
        "MPos:1.010, MPos:1.210, recv",
        "<Run, <Jog, recv",
        "FS:1800, FS:1921, recv",
        "'coil\t500', 'coil\t501', coil",
        "'428\tcoil', '408\tcoil', coil",
        "8.0 0.0, 8.0125 0.0, rest"
    })
    void rejectsAnAlteredOne(String original, String altered, String event) {
        assertThat(differences(MOVE_AND_STRIKE.replace(original, altered)))
                .singleElement()
                .asString()
                .startsWith(event);
    }

    private static List<String> differences(String recording) {
        return Recording.parse("test", recording.lines().toList()).differencesFromReplay();
    }
}
