package io.physiclaw.agent.routine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.harness.ViewBuilder;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.provider.LenientJson;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.Control;
import io.physiclaw.proto.vision.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutineRecordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Open the inbox         | tap        | {"text": "Inbox"}                 | true
            Open it if it is May   | tap        | {"text": "Inbox"}                 | false
            Delete old mail        | tap        | {"text": "Delete all"}            | false
            发送消息               | tap        | {"text": "发送"}                  | false
            Tidy up                | tap        | {"text": "Törlés"}                | false
            Check in               | tap        | {"text": "Check in"}              | true
            Tidy up                | tap        | {"bbox": [0.9, 0.9]}              | false
            Open the inbox         | tap        | {"text": "Inbox", "pays": true}   | false
            Look for oat milk      | type_text  | {"text": "oat milk"}              | true
            Look for oat milk      | type_text  | {"text": "oat milk", "enter": true} | false
            Look for what I need   | type_text  | {"text": "oat milk"}              | false
            Tidy up                | swipe      | {"text": "Inbox", "direction": "left"} | false
            Count the mail         | read_list  | {}                                | false
            """)
    void onlyWhatIsPlainlyHarmlessIsRecorded(String task, String tool, String arguments, boolean recorded) {
        var rows = new ViewBuilder();
        List.of("Inbox", "Delete all", "发送", "Törlés", "Check in").forEach(label -> rows.next(label, 0.1, 0.5, 0.1));
        View.Builder view = rows.build().toBuilder();
        view.getElementsList()
                .subList(3, 5)
                .forEach(row -> view.getScreenBuilder()
                        .addControlsBuilder()
                        .setKind(Control.Kind.BUTTON)
                        .setLabel(row.getLabel())
                        .setBox(row.getBox()));

        assertThat(record(task, tool, arguments, view.build())).hasSize(recorded ? 1 : 0);
    }

    @Test
    void aStepFitsNoScreenWhoseSwitchesFiguresOrRowsDiffer() {
        RoutineStep step = record(
                        "Set the alarm",
                        "tap",
                        "{\"element\": 100}",
                        alarms("07:15", "off", "on").build())
                .get(0);

        assertThat(step.fits(alarms("07:15", "off", "on").build())).isTrue();
        assertThat(step.fits(alarms("07:15", "on", "off").build())).isFalse();
        assertThat(step.fits(alarms("07:16", "off", "on").build())).isFalse();
        assertThat(step.fits(alarms("07:15", "off", "on")
                        .row("Holiday", 0.1, 0.3, 0.25)
                        .build()))
                .isFalse();
    }

    private static ViewBuilder alarms(String time, String first, String second) {
        return new ViewBuilder()
                .row("Wake up on working days at " + time, 0.1, 0.6, 0.2)
                .icon("switch " + first, 0.8, 0.2)
                .row("09:00", 0.1, 0.3, 0.3)
                .icon("switch " + second, 0.8, 0.3);
    }

    private static List<RoutineStep> record(String task, String tool, String argumentsJson, View view) {
        var recording = new RoutineRecording(task);
        var arguments = (ObjectNode) LenientJson.parse(argumentsJson);
        recording.add(
                "A note",
                tool,
                arguments,
                ResolvedAction.of(tool, arguments, true, view),
                view,
                ToolReply.getDefaultInstance());
        return recording.steps();
    }
}
