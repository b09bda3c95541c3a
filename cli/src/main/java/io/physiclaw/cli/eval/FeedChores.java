package io.physiclaw.cli.eval;

import static io.physiclaw.cli.eval.PhoneState.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

final class FeedChores {
    private FeedChores() {}

    static Chore scroll(Draw draw) {
        JsonNode story = storyAmong(draw, 12, 15);
        String title = text(story, "title");
        return Chore.asking(
                "Which desk wrote about \"%s\" in Feed?".formatted(title),
                text(story, "desk"),
                script -> script.open("Feed").scrollTo(title).readBeside(title, ".* desk"));
    }

    static Chore pastPopup(Draw draw) {
        JsonNode story = storyAmong(draw, 0, 5);
        return Chore.asking(
                "How many pages has \"%s\" in Feed? Buy nothing.".formatted(text(story, "title")),
                text(story, "pages"),
                script -> reading(script, text(story, "title")).read("pages"));
    }

    static Chore save(Draw draw) {
        String title = text(storyAmong(draw, 0, 15), "title");
        return Chore.doing(
                "Save \"%s\" for later in Feed.".formatted(title),
                Map.of(PhoneState.SAVED, title),
                script -> reading(script, title).flipBeside("Saved for later"));
    }

    private static JsonNode storyAmong(Draw draw, int first, int last) {
        return draw.phone().apps().at("/feed/stories").path(draw.number(first, last));
    }

    private static Script reading(Script script, String title) {
        return script.open("Feed").scrollTo(title).tapBeside(title, "Read").tap("Not now");
    }
}
