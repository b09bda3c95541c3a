package io.physiclaw.vision.screen;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Rotation;
import io.physiclaw.vision.text.TextReader;
import java.util.Comparator;
import java.util.List;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/** Tells which way up a screen's text is. A video or a game turns sideways while the phone lies still. */
final class Orientation {
    private static final double LEAST_ELONGATION = 1.8;
    private static final int LINES_TRIED = 3;
    private static final double SURE = 0.8;

    private Orientation() {}

    /** @param lines where text was found, in the picture as it is */
    static Rotation of(Mat picture, List<Rect> lines, TextReader reader) {
        List<Rect> upright = lines.stream()
                .filter(line -> line.height >= LEAST_ELONGATION * line.width)
                .sorted(Comparator.comparingInt(line -> -line.height))
                .toList();
        int level = lines.stream()
                .filter(line -> line.width >= LEAST_ELONGATION * line.height)
                .mapToInt(line -> line.width)
                .sum();
        if (upright.stream().mapToInt(line -> line.height).sum() <= level) {
            return Rotation.NONE;
        }
        List<Rect> longest = upright.stream().limit(LINES_TRIED).toList();
        double clockwise = legibility(picture, longest, Rotation.CLOCKWISE, reader);
        double anticlockwise = legibility(picture, longest, Rotation.ANTICLOCKWISE, reader);
        if (clockwise == anticlockwise) {
            return Rotation.NONE;
        }
        return clockwise > anticlockwise ? Rotation.CLOCKWISE : Rotation.ANTICLOCKWISE;
    }

    /** The recogniser makes something of words that are upside down too, but less surely. */
    private static double legibility(Mat picture, List<Rect> lines, Rotation rotation, TextReader reader) {
        try (var mats = new Mats()) {
            return reader
                    .spell(lines.stream()
                            .map(line -> rotation.apply(mats, mats.own(picture.submat(line))))
                            .toList())
                    .stream()
                    .filter(reading -> reading.text().length() > 1)
                    .mapToDouble(reading -> Math.max(0, reading.confidence() - SURE))
                    .sum();
        }
    }
}
