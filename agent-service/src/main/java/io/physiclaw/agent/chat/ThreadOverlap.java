package io.physiclaw.agent.chat;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;

/** Finds where one reading of a thread ends within a later one, although either may be misread in places. */
final class ThreadOverlap {
    private static final int MATCH = 2;
    private static final int MISREAD = -1;

    /** Worse than a match is good, or a message that repeats an earlier one would pass for it. */
    private static final int MISSING = -3;

    private ThreadOverlap() {}

    /** The lines of the later reading that follow the earlier one's last. Empty if the two have nothing in common. */
    static Optional<List<BubbleLine>> after(List<BubbleLine> earlier, List<BubbleLine> later) {
        // scores[i][j] is the best alignment that ends with earlier[i - 1] and later[j - 1]; either may begin first.
        int[][] scores = new int[earlier.size() + 1][later.size() + 1];
        for (int i = 1; i <= earlier.size(); i++) {
            for (int j = 1; j <= later.size(); j++) {
                scores[i][j] = Math.max(
                        scores[i - 1][j - 1] + pairing(earlier.get(i - 1), later.get(j - 1)),
                        Math.max(scores[i - 1][j], scores[i][j - 1]) + MISSING);
            }
        }
        int[] endings = scores[earlier.size()];
        int best = Ints.max(endings);
        // A tie goes to the ending that leaves least new, since an order must not be obeyed twice.
        return best > 0 || earlier.isEmpty()
                ? Optional.of(later.subList(earlier.isEmpty() ? 0 : Ints.lastIndexOf(endings, best), later.size()))
                : Optional.empty();
    }

    private static int pairing(BubbleLine one, BubbleLine other) {
        if (one.readsLike(other)) {
            return MATCH;
        }
        return one.incoming() == other.incoming() ? MISREAD : 2 * MISSING;
    }
}
