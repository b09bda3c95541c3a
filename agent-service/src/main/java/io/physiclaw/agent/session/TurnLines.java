package io.physiclaw.agent.session;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.journal.TurnRecord;
import java.util.List;

/** Writes past turns as lines for a model. Text from a model or a screen is quoted, so it cannot forge a line. */
public final class TurnLines {
    private static final int LONGEST_PART = 160;

    private TurnLines() {}

    public static String quoted(String text) {
        return TextNode.valueOf(PromptLines.single(text)).toString();
    }

    /** The first few and the latest, since the beginning says how the work was approached. */
    public static String of(List<TurnRecord> turns, int most) {
        if (turns.size() <= most) {
            return turns.stream().map(TurnLines::line).collect(joining("\n"));
        }
        int first = most / 6;
        return "%s\n(%d turns are left out.)\n%s"
                .formatted(
                        of(turns.subList(0, first), most),
                        turns.size() - most,
                        of(turns.subList(turns.size() - most + first, turns.size()), most));
    }

    private static String line(TurnRecord turn) {
        String outcome = turn.result()
                .map(result -> turn.failed()
                        ? "failed: " + quoted(clipped(result))
                        : turn.unchanged() ? "no visible change" : "done")
                .orElse("MAY HAVE BEEN DONE, since no reply came");
        String label = turn.action()
                .map(ResolvedAction::label)
                .filter(text -> !text.isEmpty())
                .map(text -> " on " + quoted(clipped(text)))
                .orElse("");
        return "%d. %s %s%s: %s. Note: %s"
                .formatted(
                        turn.number(),
                        clipped(turn.tool()),
                        clipped(turn.argumentsJson()),
                        label,
                        outcome,
                        quoted(turn.note()));
    }

    private static String clipped(String text) {
        return PromptLines.single(text, LONGEST_PART);
    }
}
