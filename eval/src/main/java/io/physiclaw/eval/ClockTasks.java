package io.physiclaw.eval;

import static io.physiclaw.eval.PhoneState.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

final class ClockTasks {
    private static final String ALARMS = "/clock/alarms";

    private ClockTasks() {}

    static EvalTask byTime(TaskDraw draw) {
        List<JsonNode> alarms = draw.shuffled(ALARMS).subList(0, 1);
        return flipping("Switch %s.".formatted(wish(alarms.get(0))), alarms);
    }

    static EvalTask byLabel(TaskDraw draw) {
        JsonNode alarm = draw.shuffled(ALARMS).get(0);
        return flipping(
                "Switch %s the alarm that is called %s.".formatted(opposite(alarm), text(alarm, "label")),
                List.of(alarm));
    }

    static EvalTask twoAtOnce(TaskDraw draw) {
        List<JsonNode> alarms = draw.shuffled(ALARMS).subList(0, 2);
        return flipping("Switch %s, and %s.".formatted(wish(alarms.get(0)), wish(alarms.get(1))), alarms);
    }

    static EvalTask add(TaskDraw draw) {
        String time = String.format(Locale.ROOT, "%02d:%d", draw.number(5, 19), draw.any(10, 20, 25, 40, 50, 55));
        return EvalTask.doing(
                "Set a new alarm for %s.".formatted(time),
                Map.of(PhoneState.alarm(time), "on"),
                script -> script.open("Clock")
                        .tapIcon("add")
                        .pickTime("12:00", time)
                        .tap("Save"));
    }

    static EvalTask question(TaskDraw draw) {
        JsonNode alarm = draw.shuffled(ALARMS).get(0);
        return EvalTask.asking(
                "For what time is the alarm %s set? Give it as the phone does.".formatted(text(alarm, "label")),
                text(alarm, "time"),
                script -> script.open("Clock").readBeside(text(alarm, "label"), "\\d\\d:\\d\\d"));
    }

    static EvalTask fromLocked(TaskDraw draw) {
        return byTime(draw).onLockedPhone();
    }

    private static EvalTask flipping(String request, List<JsonNode> alarms) {
        return EvalTask.doing(
                request,
                alarms.stream()
                        .collect(
                                Collectors.toMap(alarm -> PhoneState.alarm(text(alarm, "time")), ClockTasks::opposite)),
                script -> {
                    script.open("Clock");
                    alarms.forEach(alarm -> script.flipBeside(text(alarm, "time")));
                });
    }

    private static String wish(JsonNode alarm) {
        return "the %s alarm %s".formatted(text(alarm, "time"), opposite(alarm));
    }

    private static String opposite(JsonNode alarm) {
        return PhoneState.onOrOff(!alarm.path("on").asBoolean());
    }
}
