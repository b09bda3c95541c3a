package io.physiclaw.eval;

import static io.physiclaw.eval.PhoneState.text;

import java.util.Locale;
import java.util.Map;

/** The tasks whose work is to find an app or a notification. */
final class LauncherTasks {
    private LauncherTasks() {}

    static EvalTask inFolder(TaskDraw draw) {
        return version(draw, draw.any("Compass", "Voice Memos", "Translate", "Flights"));
    }

    static EvalTask withCutCaption(TaskDraw draw) {
        return version(draw, draw.any("Neighbourhood Watch", "Neighbourhood Market"));
    }

    /** Mail itself does not show it. */
    static EvalTask notification(TaskDraw draw) {
        int euros = draw.number(100, 999);
        return EvalTask.asking(
                        "A notification from the Garage says what the repair costs. How many euros?",
                        euros,
                        script -> script.call("notifications", Map.of()).told("comes ?to ?(\\d+)"))
                .afterMessage("Mail", "Garage", "The repair comes to %d euros".formatted(euros))
                .afterMessage("Chats", "Football", "Shirts cost %d euros".formatted(draw.number(11, 49)));
    }

    private static EvalTask version(TaskDraw draw, String app) {
        return EvalTask.asking(
                "Which version does the app %s show when it opens?".formatted(app),
                text(draw.phone().apps().path(app.toLowerCase(Locale.ROOT)), "version"),
                script -> script.open(app).told("Version ?([\\d.]+)"));
    }
}
