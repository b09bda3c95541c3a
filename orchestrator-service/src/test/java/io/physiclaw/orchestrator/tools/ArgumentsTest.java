package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest extends RigTestBase {
    @BeforeEach
    void seeTheButton() {
        rig.show(FakeScreen.of(at(0.5, 0.74, "42")));
        rig.peek();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tap      | 1 | {"bbox": "[0.2,0.7,0.8,0.78]"}
            tap      | 1 | {"bbox": ["0.2", "0.7", "0.8", "0.78"], "picture": "False"}
            tap      | 1 | {"bbox": [0.5, 0.74]}
            tap      | 1 | {"bbox": [0.5, 0.74, 0.5, 0.74]}
            tap      | 1 | {"text": "42", "bbox": []}
            tap      | 1 | {"text": 42, "bbox": "[]", "element": "", "picture": null}
            tap      | 1 | {"element": "0", "text": "", "bbox": [0, 0, 0, 0]}
            tap      | 1 | {"element": 0, "bbox": "null", "unused": ""}
            swipe    | 1 | {"bbox": [0.5, 0.74], "direction": "Up", "size": "", "speed": {}}
            sequence | 2 | {"actions": [{"tool_name": "tap", "arg": [0.2, 0.7, 0.8, 0.78]}, {"tool_name": "swipe", "arg": {"bbox": [0.2, 0.7, 0.8, 0.78], "direction": "up"}}]}
            sequence | 2 | {"actions": [{"tool_name": "tap", "arg": "[0.5, 0.74]"}, {"tool_name": "swipe", "arg": "{\\"bbox\\": [0.5, 0.74], \\"direction\\": \\"up\\"}"}]}
            sequence | 2 | {"actions": [{"tool_name": "tap", "bbox": [0.5, 0.74], "text": "", "size": "m"}, {"tool_name": "swipe", "bbox": [0.5, 0.74], "direction": "up"}]}
            sequence | 2 | {"actions": "[{\\"tool_name\\": \\"tap\\", \\"arg\\": [0.5, 0.74]}, {\\"tool_name\\": \\"tap\\", \\"arg\\": {\\"bbox\\": [0.5, 0.74]}}]"}
            """)
    void whatIsCertainIsForgiven(String tool, int touches, String arguments) {
        ToolResponse response = rig.call(tool, arguments);

        ArmPoint button = rig.maps.aimAt(new ScreenPoint(0.5, 0.74));
        assertThat(rig.arm.landings)
                .as(response.report())
                .hasSize(touches)
                .allMatch(landing -> landing.place().distanceTo(button) < 0.01);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tap        | exactly one of   | {"bbox": [], "text": ""}
            tap        | exactly one of   | {"element": 0, "bbox": [0.5, 0.74]}
            tap        | four numbers     | {"bbox": "[0.5, 0.74] or so"}
            tap        | four numbers     | {"bbox": [0.5, 0.74, 0.6]}
            tap        | four numbers     | {"bbox": [0.5, null]}
            tap        | pixels           | {"bbox": "[200, 600]"}
            tap        | inverted         | {"bbox": [0.6, 0.2, 0.4, 0.3]}
            tap        | whole number     | {"element": "0.5"}
            tap        | a string         | {"text": 4.20}
            tap        | no argument      | {"bbox": [0.5, 0.74], "times": 2}
            swipe      | up, down         | {"bbox": [0.5, 0.74], "direction": ""}
            screenshot | width and height | {"region": [0.5, 0.74]}
            sequence   | Step 2: bbox is  | {"actions": [{"tool_name": "tap", "arg": [0.5, 0.7]}, {"tool_name": "tap"}]}
            sequence   | is empty         | {"actions": [{"tool_name": "tap", "arg": [0.5, 0.7]}, {"tool_name": "tap", "arg": [0, 0]}]}
            sequence   | given twice      | {"actions": [{"tool_name": "tap", "arg": [0.5, 0.7], "bbox": [0.1, 0.1]}, {}]}
            sequence   | no argument      | {"actions": [{"tool_name": "tap", "bbox": [0.5, 0.7], "direction": "up"}, {}]}
            """)
    void whatIsInDoubtIsRefused(String tool, String reason, String arguments) {
        ToolResponse response = rig.call(tool, arguments);

        assertThat(response.failed()).isTrue();
        assertThat(response.report()).contains(reason);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void textToCopyIsNeverDecoded() {
        List<SequenceSteps.Step> steps = SequenceSteps.ACTIONS.parse(List.of(
                Map.of("tool_name", "send_to_clipboard", "arg", "{\"text\": \"a\"}"),
                Map.of("tool_name", "send_to_clipboard", "text", "[1, 2]")));

        assertThat(steps)
                .map(step -> ((SequenceSteps.Copy) step).text())
                .containsExactly("{\"text\": \"a\"}", "[1, 2]");
    }
}
