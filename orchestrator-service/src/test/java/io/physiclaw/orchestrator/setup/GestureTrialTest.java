package io.physiclaw.orchestrator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.bridge.PageContact;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.Plane;
import io.physiclaw.proto.orchestrator.Finding;
import java.time.Duration;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GestureTrialTest {
    private static final ArmMap TEN_PIXELS_TO_THE_MM = new ArmMap(new Plane(0.1, 0, 0), new Plane(0, 0.1, 0));
    private static final PagePoint TARGET = new PagePoint(0, 0);

    @ParameterizedTest
    @CsvSource(textBlock = """
            TAP,        1,  100,  3,  3, true,  '100 ms, landing 0.30 mm off'
            TAP,        0,  100,  0,  0, false, felt nothing
            TAP,        1,  450,  0,  0, false, rises too slowly
            TAP,        1,  100, 12, 12, false, aim is off
            DOUBLE_TAP, 1,  240,  0,  0, false, rises too slowly
            LONG_PRESS, 1,  120,  0,  0, false, too short
            FAST_SWIPE, 2,  300,  0,  0, false, skipped
            SLOW_SWIPE, 1,  600,  0, 90, false, lifted in the wrong place
            """)
    void saysWhatIsWrongWithWhatThePageFelt(
            GestureTrial.Kind kind, int contacts, int ms, int startPx, int endPx, boolean passed, String words) {
        var felt = new PageContact(new PagePoint(startPx, 0), new PagePoint(0, endPx), Duration.ofMillis(ms));

        Finding finding = new GestureTrial("", kind, TARGET, TARGET)
                .judge(Collections.nCopies(contacts, felt), TEN_PIXELS_TO_THE_MM);

        assertThat(finding.getPassed()).isEqualTo(passed);
        assertThat(finding.getDetail()).contains(words);
    }
}
