package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.listing.Element;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** The level and upright edges of a screen, without those of its text and icons, in a small copy of it. */
final class EdgeMap {
    private static final int ACROSS_PX = 320;

    /** Averaging along an edge cancels grain, and moiré that runs at a slant. */
    private static final int ALONG_PX = 9;

    private static final int HALO_PX = 2;
    private static final double FAINTEST_LEVELS = 4;
    private static final double ABOVE_NOISE = 3;
    private static final int COLOUR_SAMPLES_ACROSS = 12;

    final int width;
    final int height;
    final Lines level;
    final Lines upright;

    private final byte[] colours;
    private final byte[] ink;

    /** The edges of one direction. A line is a row of pixels for level edges, and a column for upright ones. */
    static final class Lines {
        private final int length;
        private final byte[] strength;
        private final byte[] edge;
        private final byte[] hidden;

        private Lines(Mats mats, Mat image, Mat ink) {
            length = image.cols();
            Mat along = mats.from(out -> Imgproc.blur(image, out, new Size(ALONG_PX, 1)));
            Mat steps = mats.own(Mat.zeros(image.size(), image.type()));
            int rows = image.rows();
            Core.absdiff(
                    mats.own(along.rowRange(0, rows - 2)),
                    mats.own(along.rowRange(2, rows)),
                    mats.own(steps.rowRange(1, rows - 1)));
            Mat strongest = mats.empty();
            for (int channel = 0; channel < 3; channel++) {
                Mat one = mats.empty();
                Core.extractChannel(steps, one, channel);
                Core.max(one, channel == 0 ? one : strongest, strongest);
            }
            // The averaging has smeared the ink along the line.
            Mat smeared = Pixels.morphed(mats, ink, Imgproc.MORPH_DILATE, ALONG_PX / 2, 1);
            strongest.setTo(Scalar.all(0), smeared);
            hidden = Pixels.bytes(smeared);
            strength = Pixels.bytes(strongest);
            // Ink and clipped white have no noise, so it is taken a little above the median.
            int rank = strength.length * 2 / 3;
            double threshold = Math.max(FAINTEST_LEVELS, ABOVE_NOISE * new Histogram(strongest).levelAtRank(rank));

            // Only an edge's crest counts, or a photograph would be all edge. It may stray by a pixel.
            Mat highest = Pixels.morphed(mats, strongest, Imgproc.MORPH_DILATE, 1, 3);
            Core.max(highest, Scalar.all(threshold), highest);
            Mat crest = mats.from(out -> Core.compare(strongest, highest, out, Core.CMP_GE));
            edge = Pixels.bytes(Pixels.morphed(mats, crest, Imgproc.MORPH_DILATE, 1, 3));
        }

        boolean has(int line, int at) {
            return valueIn(edge, line, at) > 0;
        }

        /** Text may hide an edge, as where a dialog cuts the page's words. */
        boolean mayHave(int line, int at) {
            return has(line, at) || valueIn(hidden, line, at) > 0;
        }

        /** The share of that stretch of the line that has an edge. */
        double support(int line, int from, int to) {
            int count = 0;
            for (int at = from; at < to; at++) {
                count += has(line, at) ? 1 : 0;
            }
            return (double) count / Math.max(1, to - from);
        }

        /** The same, of the part that no text hides, unless that is under half. */
        double supportInSight(int line, int from, int to) {
            long hiddenOnly = IntStream.range(from, to)
                    .filter(at -> mayHave(line, at) && !has(line, at))
                    .count();
            return support(line, from, to) / Math.max(0.5, 1 - (double) hiddenOnly / Math.max(1, to - from));
        }

        /** In levels. */
        double meanStrength(int line, int from, int to) {
            int sum = 0;
            for (int at = from; at < to; at++) {
                sum += valueIn(strength, line, at);
            }
            return (double) sum / Math.max(1, to - from);
        }

        private int valueIn(byte[] values, int line, int at) {
            int index = line * length + at;
            return at < 0 || at >= length || index < 0 || index >= values.length ? 0 : values[index] & 0xff;
        }
    }

    EdgeMap(Mat screen, List<Element> elements) {
        try (var mats = new Mats()) {
            double scale = (double) ACROSS_PX / Math.min(screen.cols(), screen.rows());
            Mat small = Pixels.resized(
                    mats,
                    Pixels.cells(mats, screen, Math.max(1, (int) Math.round(0.8 / scale))),
                    (int) Math.min(4 * ACROSS_PX, screen.cols() * scale),
                    (int) Math.min(4 * ACROSS_PX, screen.rows() * scale));
            Mat soft = Pixels.blurred(mats, small, 0.7);
            width = soft.cols();
            height = soft.rows();
            Mat covered = mats.own(Mat.zeros(soft.size(), CvType.CV_8U));
            for (Element element : elements) {
                Imgproc.rectangle(
                        covered, Pixels.grown(pixels(element.box()), HALO_PX, soft), Scalar.all(255), Imgproc.FILLED);
            }
            level = new Lines(mats, soft, covered);
            upright = new Lines(mats, mats.own(soft.t()), mats.own(covered.t()));
            colours = Pixels.bytes(small);
            ink = Pixels.bytes(covered);
        }
    }

    Rect pixels(Box box) {
        return box.in(new Size(width, height));
    }

    Box box(Rect pixels) {
        return Box.of(pixels, new Size(width, height));
    }

    /** The level, in any channel, that this share of those areas stays under. */
    int highlight(List<Rect> areas, double share) {
        var levels = new Histogram();
        for (Rect area : areas) {
            for (int y = area.y; y < area.y + area.height; y++) {
                for (int at = 3 * (y * width + area.x); at < 3 * (y * width + area.x + area.width); at += 3) {
                    levels.add(Math.max(colours[at] & 0xff, Math.max(colours[at + 1] & 0xff, colours[at + 2] & 0xff)));
                }
            }
        }
        return levels.levelAtRank((int) (levels.total() * share));
    }

    /** The median of what is not ink. */
    Colour fill(Rect area) {
        int step = Math.max(1, Math.min(area.width, area.height) / COLOUR_SAMPLES_ACROSS);
        var samples = new int[3][(area.width / step + 1) * (area.height / step + 1)];
        int count = 0;
        for (int y = area.y; y < area.y + area.height; y += step) {
            for (int x = area.x; x < area.x + area.width; x += step) {
                if (ink[y * width + x] == 0) {
                    for (int channel = 0; channel < 3; channel++) {
                        samples[channel][count] = colours[3 * (y * width + x) + channel] & 0xff;
                    }
                    count++;
                }
            }
        }
        for (int[] channel : samples) {
            Arrays.sort(channel, 0, count);
        }
        return new Colour(samples[0][count / 2], samples[1][count / 2], samples[2][count / 2]);
    }
}
