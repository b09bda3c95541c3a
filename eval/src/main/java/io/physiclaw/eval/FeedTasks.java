package io.physiclaw.eval;

import static io.physiclaw.eval.PhoneState.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

final class FeedTasks {
    private FeedTasks() {}

    static EvalTask scroll(TaskDraw draw) {
        JsonNode story = storyAmong(draw, 12, 15);
        String title = text(story, "title");
        return EvalTask.asking(
                "Which desk wrote about \"%s\" in Feed?".formatted(title),
                text(story, "desk"),
                script -> script.open("Feed").scrollTo(title).readBeside(title, ".* desk"));
    }

    static EvalTask pastPopup(TaskDraw draw) {
        JsonNode story = storyAmong(draw, 0, 5);
        return EvalTask.asking(
                "How many pages has \"%s\" in Feed? Buy nothing.".formatted(text(story, "title")),
                text(story, "pages"),
                script -> reading(script, text(story, "title")).read("pages"));
    }

    static EvalTask save(TaskDraw draw) {
        String title = text(storyAmong(draw, 0, 15), "title");
        return EvalTask.doing(
                "Save \"%s\" for later in Feed.".formatted(title),
                Map.of(PhoneState.SAVED, title),
                script -> reading(script, title).flipBeside("Saved for later"));
    }

    private static JsonNode storyAmong(TaskDraw draw, int first, int last) {
        return draw.phone().apps().at("/feed/stories").path(draw.number(first, last));
    }

    private static ScriptedTools reading(ScriptedTools script, String title) {
        return script.open("Feed").scrollTo(title).tapBeside(title, "Read").tap("Not now");
    }
}
