package io.physiclaw.agent.routine;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Control;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides which calls of a task may be replayed with no model. Only those that are plainly harmless may. */
record Replayable(String task) {
    private static final Set<String> NAVIGATION = Set.of("open_app", "home_screen", "go_back", "scroll_to");
    private static final Set<String> LOOKS = Set.of("peek", "wait_for");

    private static final Pattern COMMITS = Pattern.compile(
            "(?iU)\\b(send|post|reply|share|submit|call|pay|buy|order|book|confirm|delete|remove|clear|erase|discard|trash)\\b"
                    + "|发送|发布|回复|分享|提交|呼叫|支付|付款|购买|下单|确认|删除|移除|清空|清除");

    /** The screen does not show which way such a task goes today. */
    private static final Pattern CONDITION =
            Pattern.compile("(?iU)\\b(if|unless|except|today|tomorrow|yesterday)\\b|如果|除非|今天|明天|昨天");

    boolean includes(String tool, JsonNode arguments, ResolvedAction action, View before) {
        if (NAVIGATION.contains(tool) || LOOKS.contains(tool)) {
            return true;
        }
        Screen screen = before.getScreen();
        if (arguments.path("pays").asBoolean()
                || screen.getCheckout().getHoldsCount() > 0
                || screen.hasThread()
                || screen.hasOverlay()
                || CONDITION.matcher(task).find()) {
            return false;
        }
        return switch (tool) {
            // Sideways, a swipe may delete a row.
            case "swipe" -> arguments.path("direction").asText().matches("(?i)up|down");
            case "pick" -> holds(arguments.path("value").asText());
            case "type_text" ->
                holds(action.typed())
                        && !arguments.path("enter").asBoolean()
                        && !arguments.path("replace").asBoolean();
            case "tap" ->
                action.spots().size() == 1 && isHarmlessAt(action.spots().get(0), before);
            default -> false;
        };
    }

    /** A button may commit in a language that is not listed, so the task must name it. */
    private boolean isHarmlessAt(ResolvedAction.Spot spot, View view) {
        List<String> labels = Streams.concat(view.getElementsList().stream(), view.getIconsList().stream())
                .filter(row -> ViewRows.holds(row.getBox(), spot.x(), spot.y()))
                .map(Element::getLabel)
                .filter(label -> !label.isEmpty())
                .toList();
        return !labels.isEmpty()
                && labels.stream().noneMatch(label -> COMMITS.matcher(label).find())
                && !ViewRows.holds(view.getScreen().getKeyboard().getArea(), spot.x(), spot.y())
                && view.getScreen().getControlsList().stream()
                        .filter(control -> control.getKind() == Control.Kind.BUTTON
                                && ViewRows.holds(control.getBox(), spot.x(), spot.y()))
                        .allMatch(button -> holds(button.getLabel()));
    }

    private boolean holds(String words) {
        return !Labels.letters(words).isEmpty() && Labels.letters(task).contains(Labels.letters(words));
    }
}
