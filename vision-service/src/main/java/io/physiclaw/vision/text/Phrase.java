package io.physiclaw.vision.text;

import com.google.common.primitives.Floats;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/**
 * Words that belong together. The detector often joins neighbouring buttons or tabs into one line, whose centre would
 * then be on neither.
 *
 * @param ink tight on the glyphs
 * @param crop with the margin that the recogniser expects
 */
record Phrase(Rect ink, Rect crop) {
    private static final double INK_SHARE_OF_CONTRAST = 0.3;
    private static final double WIDEST_SPACE_HEIGHTS = Integer.getInteger("gap", 100) / 100.0;

    private record Run(int from, int to) {}

    /** Cuts a line at each gap that is wider than its text is high. */
    static List<Phrase> split(Mat greyScreen, Rect line) {
        try (var mats = new Mats()) {
            Mat edges = Pixels.localRange(mats, Pixels.blurred(mats, mats.own(greyScreen.submat(line)), 0.8), 3);
            Run rows = inkRows(mats, edges);
            int height = rows.to() - rows.from();
            Mat band = mats.own(edges.rowRange(rows.from(), rows.to()));
            float[] columns = Pixels.values(mats.from(out -> Core.reduce(band, out, 0, Core.REDUCE_MAX)));
            return runs(columns, (int) (WIDEST_SPACE_HEIGHTS * height)).stream()
                    .map(run -> new Rect(line.x + run.from(), line.y + rows.from(), run.to() - run.from(), height))
                    .map(ink -> new Phrase(ink, withMargin(ink, line)))
                    .toList();
        }
    }

    private static Run inkRows(Mats mats, Mat edges) {
        float[] rows = Pixels.values(mats.from(out -> Core.reduce(edges, out, 1, Core.REDUCE_MAX)));
        return runs(rows, rows.length / 8).stream()
                .max(Comparator.comparingInt(run -> run.to() - run.from()))
                .orElseThrow();
    }

    /** The stretches of ink in a profile, with gaps up to the given width bridged. */
    private static List<Run> runs(float[] profile, int widestGap) {
        float paper = Floats.min(profile);
        double threshold = paper + INK_SHARE_OF_CONTRAST * (Floats.max(profile) - paper);
        List<Run> runs = new ArrayList<>();
        for (int at = 0; at < profile.length; at++) {
            if (profile[at] >= threshold) {
                boolean continues =
                        !runs.isEmpty() && at - runs.get(runs.size() - 1).to() <= widestGap;
                runs.add(new Run(continues ? runs.remove(runs.size() - 1).from() : at, at + 1));
            }
        }
        return runs;
    }

    private static Rect withMargin(Rect ink, Rect line) {
        int left = Math.max(line.x, ink.x - ink.height / 2);
        int right = Math.min(line.x + line.width, ink.x + ink.width + ink.height / 2);
        return new Rect(left, line.y, right - left, line.height);
    }
}
