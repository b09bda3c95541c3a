package io.physiclaw.orchestrator.tools.typing;

import com.google.common.collect.Lists;
import java.util.Arrays;

/** The stretch of a longer text that takes the fewest edits to become a wanted one. */
record ClosestMatch(int start, int end, int edits) {
    /** Sellers' algorithm. */
    static ClosestMatch of(String wanted, String text) {
        var row = new ClosestMatch[text.length() + 1];
        Arrays.setAll(row, end -> new ClosestMatch(end, end, 0));
        for (char character : Lists.charactersOf(wanted)) {
            var next = new ClosestMatch[row.length];
            next[0] = row[0].to(0, 1);
            for (int end = 1; end < row.length; end++) {
                next[end] = row[end - 1]
                        .to(end, text.charAt(end - 1) == character ? 0 : 1)
                        .orBetter(row[end].to(end, 1))
                        .orBetter(next[end - 1].to(end, 1));
            }
            row = next;
        }
        return Arrays.stream(row).reduce(ClosestMatch::orBetter).orElseThrow();
    }

    private ClosestMatch to(int newEnd, int moreEdits) {
        return new ClosestMatch(start, newEnd, edits + moreEdits);
    }

    private ClosestMatch orBetter(ClosestMatch other) {
        return other.edits < edits ? other : this;
    }
}
