package io.physiclaw.vision.text;

import com.google.common.primitives.Floats;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Span;
import java.util.ArrayList;
import java.util.Collections;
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
 * @param crop its share of the line, so that words too pale to count as ink are still read
 */
public record Phrase(Rect ink, Rect crop) {
    private static final double INK_SHARE_OF_CONTRAST = 0.3;

    /** Of the line's height. The detector leaves out full stops, and a glyph at the picture's edge is often lost. */
    private static final double END_MARGIN = 0.25;

    /** Cuts a line at each gap that is wider than its text is high. */
    static List<Phrase> split(Mat greyScreen, Rect line) {
        try (var mats = new Mats()) {
            Mat edges = Pixels.localRange(mats, Pixels.blurred(mats, mats.own(greyScreen.submat(line)), 0.8), 3);
            Span rows = Collections.max(
                    runs(strongest(mats, edges, 1), line.height / 8), Comparator.comparingInt(Span::length));
            Mat band = mats.own(edges.rowRange(rows.from(), rows.to()));
            List<Span> columns = runs(strongest(mats, band, 0), Math.max(rows.length(), line.height / 2));

            List<Phrase> phrases = new ArrayList<>();
            int margin = (int) (END_MARGIN * Math.min(line.height, line.width));
            int left = -Math.min(margin, line.x);
            for (int i = 0; i < columns.size(); i++) {
                Span words = columns.get(i);
                int right = i + 1 < columns.size()
                        ? (words.to() + columns.get(i + 1).from()) / 2
                        : Math.min(line.width + margin, greyScreen.cols() - line.x);
                phrases.add(new Phrase(
                        new Rect(line.x + words.from(), line.y + rows.from(), words.length(), rows.length()),
                        new Rect(line.x + left, line.y, right - left, line.height)));
                left = right;
            }
            return phrases;
        }
    }

    double lengthInHeights() {
        return (double) crop.width / crop.height;
    }

    private static float[] strongest(Mats mats, Mat edges, int alongDimension) {
        return Pixels.values(mats.from(out -> Core.reduce(edges, out, alongDimension, Core.REDUCE_MAX)));
    }

    /** The stretches of ink in a profile, with gaps up to the given width bridged. */
    private static List<Span> runs(float[] profile, int widestGap) {
        float paper = Floats.min(profile);
        double threshold = paper + INK_SHARE_OF_CONTRAST * (Floats.max(profile) - paper);
        List<Span> runs = new ArrayList<>();
        for (int at = 0; at < profile.length; at++) {
            if (profile[at] >= threshold) {
                int last = runs.size() - 1;
                boolean continues = last >= 0 && at - runs.get(last).to() <= widestGap;
                runs.add(new Span(continues ? runs.remove(last).from() : at, at + 1));
            }
        }
        return runs;
    }
}
