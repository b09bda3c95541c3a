package io.physiclaw.agent.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.util.Set;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;
import org.eclipse.jgit.merge.MergeResult;

/** Merges two edits of one text by lines. Where they conflict, the additions and the deletions of both are applied. */
final class TextMerge {
    private TextMerge() {}

    static String of(String base, String typed, String stored) {
        Set<String> inBase = base.lines().collect(toSet());
        Set<String> inTyped = typed.lines().collect(toSet());
        Set<String> inStored = stored.lines().collect(toSet());
        MergeResult<RawText> result =
                new MergeAlgorithm().merge(RawTextComparator.DEFAULT, raw(base), raw(typed), raw(stored));
        var merged = new StringBuilder();
        for (MergeChunk chunk : result) {
            for (int index = chunk.getBegin(); index < chunk.getEnd(); index++) {
                String line =
                        result.getSequences().get(chunk.getSequenceIndex()).getString(index);
                boolean kept = switch (chunk.getConflictState()) {
                    case NO_CONFLICT -> true;
                    case FIRST_CONFLICTING_RANGE -> inStored.contains(line) || !inBase.contains(line);
                    case BASE_CONFLICTING_RANGE -> false;
                    case NEXT_CONFLICTING_RANGE -> !inBase.contains(line) && !inTyped.contains(line);
                };
                if (kept) {
                    merged.append(line).append('\n');
                }
            }
        }
        return merged.toString();
    }

    /** Line ends are no change: a browser sends its own. */
    private static RawText raw(String text) {
        var lines = new StringBuilder();
        text.lines().forEach(line -> lines.append(line).append('\n'));
        return new RawText(lines.toString().getBytes(UTF_8));
    }
}
