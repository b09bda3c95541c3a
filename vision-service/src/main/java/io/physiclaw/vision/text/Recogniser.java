package io.physiclaw.vision.text;

import ai.onnx.proto.OnnxMl.ModelProto;
import com.google.common.collect.ImmutableList;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.inference.Network;
import io.physiclaw.vision.inference.OnnxFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.opencv.core.Mat;

/** Spells out a picture of one line with a CTC network, which scores every symbol at each step along it. */
final class Recogniser implements AutoCloseable {
    private static final int INPUT_HEIGHT_PX = 48;

    /** Costs less than half as much, and is enough for most print. */
    private static final int GLANCE_HEIGHT_PX = 32;

    private static final int NARROWEST_INPUT_PX = 16;
    private static final int WIDEST_INPUT_PX = 2400;
    private static final int BLANK = 0;

    /** The network names a glyph a little after its middle. */
    private static final double LAG_STEPS = 0.75;

    /** In a narrow gap the blank often outscores a true space, which within a word scores next to nothing. */
    private static final double LEAST_CHANCE_OF_SPACE = 0.15;

    private static final Pattern LATIN_LETTER = Pattern.compile("\\p{IsLatin}");

    private final Network network;
    private final boolean glances;

    /** In the order of the network's scores: the blank, the characters, the space. */
    private final List<String> symbols;

    /** @param glances whether the model is known to read lower pictures too */
    Recogniser(ModelProto model, InferenceDevice device, boolean glances) {
        this.glances = glances;
        symbols = ImmutableList.<String>builder()
                .add("")
                .addAll(OnnxFile.metadata(model, "character")
                        .orElseThrow(() -> new Problem("The text recogniser's file lists no characters."))
                        .lines()
                        .iterator())
                .add(" ")
                .build();
        ModelProto used = glances ? OnnxFile.withPoolingOfFewerRows(model) : model;
        // A line is too small to share between threads.
        network = new Network(OnnxFile.withOnlyTheBest(used).toByteArray(), Network.Levels.BGR_AROUND_ZERO, device, 1);
    }

    /** Places are in fractions of the line. */
    LineReading read(Mat line) {
        return read(line, INPUT_HEIGHT_PX);
    }

    /** Empty if this model cannot. */
    Optional<LineReading> glance(Mat line) {
        return glances ? Optional.of(read(line, GLANCE_HEIGHT_PX)) : Optional.empty();
    }

    private LineReading read(Mat line, int heightPx) {
        try (var mats = new Mats()) {
            int width = line.cols() * heightPx / line.rows();
            Mat input = Pixels.resized(
                    mats, line, Math.max(NARROWEST_INPUT_PX, Math.min(width, WIDEST_INPUT_PX)), heightPx);
            List<Network.Output> best = network.run(List.of(input));
            return decode(
                    best.get(0).values(), best.get(1).values(), best.get(2).values());
        }
    }

    @Override
    public void close() {
        network.close();
    }

    /** Only beside a Latin letter: a space within a number would change an amount. */
    private static boolean mayLackSpace(String neighbours) {
        return !neighbours.contains(" ") && LATIN_LETTER.matcher(neighbours).find();
    }

    private static double chanceOfAny(float[] chances) {
        double none = 1;
        for (float chance : chances) {
            none *= 1 - chance;
        }
        return 1 - none;
    }

    private LineReading decode(float[] probabilities, float[] places, float[] spaces) {
        List<LineReading.Glyph> glyphs = new ArrayList<>();
        for (int from = 0, to; from < places.length; from = to) {
            float surest = 0;
            for (to = from; to < places.length && places[to] == places[from]; to++) {
                surest = Math.max(surest, probabilities[to]);
            }
            int symbol = (int) places[from];
            double x = ((from + to) / 2.0 - LAG_STEPS) / places.length;
            if (symbol != BLANK) {
                glyphs.add(new LineReading.Glyph(symbols.get(symbol), x, surest));
            } else if (from > 0
                    && to < places.length
                    && mayLackSpace(symbols.get((int) places[from - 1]) + symbols.get((int) places[to]))
                    && chanceOfAny(Arrays.copyOfRange(spaces, from, to)) >= LEAST_CHANCE_OF_SPACE) {
                glyphs.add(new LineReading.Glyph(" ", x, surest));
            }
        }
        return new LineReading(glyphs);
    }
}
