package io.physiclaw.vision.text;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.inference.Network;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;

/** Finds lines of text with a DB network, which marks a shrunken core of each. */
final class LineDetector {
    private static final double INPUT_PIXELS = 300_000;
    private static final double MOST_ENLARGEMENT = 1.5;
    private static final int STRIDE_PX = 32;
    private static final int LONGEST_INPUT_PX = 4096;
    private static final double CORE_PROBABILITY = 0.2;

    /** A lone glyph or a pale word may get no more. The recogniser then decides whether it is text. */
    private static final double FAINT_PROBABILITY = 0.07;

    private static final int FEWEST_CORE_PIXELS = 9;
    private static final double GROWTH = 1.6;

    private final Network network;

    LineDetector(Network network) {
        this.network = network;
    }

    /** Each line with a small margin, in the screen's pixels. */
    List<Rect> lines(Mat screen) {
        try (var mats = new Mats()) {
            double scale = Math.min(MOST_ENLARGEMENT, Math.sqrt(INPUT_PIXELS / screen.total()));
            Mat input =
                    Pixels.resized(mats, screen, inputSide(screen.cols() * scale), inputSide(screen.rows() * scale));
            var busy = new BusyRows(input);
            if (busy.isEmpty()) {
                return List.of();
            }
            Mat shown = busy.takenFrom(mats, input, STRIDE_PX);
            Mat probability =
                    busy.spread(mats, network.run(List.of(shown)).get(0).values(), input.cols());
            List<Rect> cores = cores(mats, probability, CORE_PROBABILITY);
            // At the lower level, neighbouring lines would run together.
            Stream<Rect> faint = cores(mats, probability, FAINT_PROBABILITY).stream()
                    .filter(wide -> cores.stream().noneMatch(core -> wide.contains(core.tl())));
            return Stream.concat(cores.stream(), faint)
                    .map(core -> grown(core, input.size()).in(screen.size()))
                    .toList();
        }
    }

    private static List<Rect> cores(Mats mats, Mat probability, double level) {
        return Pixels.blobs(Pixels.above(mats, probability, level), FEWEST_CORE_PIXELS);
    }

    private static int inputSide(double wanted) {
        return (int) Math.max(1, Math.round(Math.min(wanted, LONGEST_INPUT_PX) / STRIDE_PX)) * STRIDE_PX;
    }

    // Training shrank each line by a distance in proportion to its area over its perimeter.
    private static Box grown(Rect core, Size input) {
        double margin = GROWTH * core.area() / (2.0 * (core.width + core.height));
        return new Box(
                (core.x - margin) / input.width,
                (core.y - margin) / input.height,
                (core.x + core.width + margin) / input.width,
                (core.y + core.height + margin) / input.height);
    }
}
