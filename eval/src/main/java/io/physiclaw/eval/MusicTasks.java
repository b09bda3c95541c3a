package io.physiclaw.eval;

import static io.physiclaw.eval.PhoneState.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

final class MusicTasks {
    private static final String ALBUMS = "/music/albums";

    private MusicTasks() {}

    static EvalTask play(TaskDraw draw) {
        JsonNode album = outOfSight(draw);
        String title = text(album, "title");
        return EvalTask.doing(
                "In Music, play the album %s, which is under %s.".formatted(title, text(album, "shelf")),
                Map.of(PhoneState.PLAYING, title),
                script -> find(script, album).tap(title));
    }

    static EvalTask question(TaskDraw draw) {
        JsonNode album = outOfSight(draw);
        String title = text(album, "title");
        return EvalTask.asking(
                "Which year does Music give for the album %s? Play nothing.".formatted(title),
                text(album, "year"),
                script -> find(script, album).readUnder(title));
    }

    static EvalTask volume(TaskDraw draw) {
        int now = draw.phone().apps().at("/music/volume").asInt();
        int wanted = now < 50 ? 5 * draw.number(12, 18) : 5 * draw.number(2, 7);
        return EvalTask.doing(
                "In Music, under Sound, set the volume to %d%%, give or take 2.".formatted(wanted),
                Map.of(PhoneState.VOLUME, Integer.toString(wanted)),
                script -> script.open("Music").tap("Sound").pick("Volume", wanted + "%"));
    }

    static EvalTask crossfade(TaskDraw draw) {
        int wanted = (draw.phone().apps().at("/music/crossfade").asInt() + draw.number(2, 11)) % 13;
        return EvalTask.doing(
                "In Music, under Sound, set the crossfade to %d seconds.".formatted(wanted),
                Map.of(PhoneState.CROSSFADE, Integer.toString(wanted)),
                script -> script.open("Music").tap("Sound").pick("Crossfade", wanted + " s"));
    }

    static EvalTask reorder(TaskDraw draw) {
        List<String> queue = new ArrayList<>(draw.phone().queue());
        String first = queue.get(0);
        String song = queue.remove(draw.number(2, queue.size() - 1));
        queue.add(0, song);
        return EvalTask.doing(
                "In Music, under Up next, move %s to the top. Keep the others in their order.".formatted(song),
                Map.of(PhoneState.QUEUE, String.join(", ", queue)),
                script -> script.open("Music").tap("Up next").carry(song, first));
    }

    /** Each shelf has eight, of which the first three show. */
    private static JsonNode outOfSight(TaskDraw draw) {
        return draw.phone().each(ALBUMS).toList().get(draw.any(0, 8) + draw.number(3, 7));
    }

    private static ScriptedTools find(ScriptedTools script, JsonNode album) {
        return script.open("Music").scrollRightTo(text(album, "title"), text(album, "shelf"));
    }
}
