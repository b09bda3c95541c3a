package io.physiclaw.vision.text;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/** Reads a phrase at a low resolution, which is called a glance, and again at the full one if that leaves any doubt. A text cursor is left out. */
record PhraseReader(Recogniser recogniser) {
    private static final double SURE = 0.85;

    /** Anything less sure is part of a picture, and would not be listed after a close reading either. */
    private static final double HOPELESS = 0.5;

    /** A glance can lose the point of a price or the colon of a time, and show no doubt. */
    private static final Pattern DIGITS = Pattern.compile("\\d{2}");

    /** Likewise one of three thin letters in a row, as in "Fiji". */
    private static final Pattern THIN_LETTERS = Pattern.compile("[ijl]{2}");

    /** Of the line's height. Small glyphs gain from filling the picture. */
    private static final double TRIM = 0.1;

    PlacedPhrase read(Mat screen, Phrase found) {
        Rect crop = found.crop();
        int trim = (int) Math.round(TRIM * crop.height);
        try (var mats = new Mats()) {
            Mat line = mats.own(screen.submat(new Rect(crop.x, crop.y + trim, crop.width, crop.height - 2 * trim)));
            LineReading reading = read(line);
            Optional<Phrase> rest = Caret.takenFrom(found, reading, screen);
            if (!rest.equals(Optional.of(found))) {
                reading = rest.map(
                                words -> recogniser.read(only(mats, line, words.crop().x - crop.x, words.crop().width)))
                        .orElse(new LineReading(List.of()));
            }
            Box ink = Box.of(rest.orElse(found).ink(), screen.size());
            return new PlacedPhrase(
                    reading.placed((double) crop.x / screen.cols(), crop.br().x / screen.cols())
                            .withoutOutline(ink.left(), ink.right()),
                    ink);
        }
    }

    private LineReading read(Mat line) {
        return recogniser.glance(line).filter(PhraseReader::isEnough).orElseGet(() -> recogniser.read(line));
    }

    /** The rest is painted over and not cut off, since a letter at the picture's edge is often lost. */
    private static Mat only(Mats mats, Mat line, int left, int width) {
        Mat painted = mats.own(new Mat(line.size(), line.type(), Core.mean(mats.own(line.row(0)))));
        mats.own(line.colRange(left, left + width)).copyTo(mats.own(painted.colRange(left, left + width)));
        return painted;
    }

    private static boolean isEnough(LineReading glance) {
        return glance.confidence() < HOPELESS
                || (glance.leastConfidence() >= SURE
                        && !DIGITS.matcher(glance.text()).find()
                        && !THIN_LETTERS.matcher(glance.text()).find());
    }
}
