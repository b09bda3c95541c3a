package io.physiclaw.vision.text;

import ai.onnx.proto.OnnxMl.ModelProto;
import com.google.common.collect.ImmutableList;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Device;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.inference.Network;
import io.physiclaw.vision.inference.OnnxFile;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.Mat;

/** Spells out a picture of one line with a CTC network, which scores every symbol at each step along it. */
final class Recogniser implements AutoCloseable {
    private static final int INPUT_HEIGHT_PX = 48;
    private static final int NARROWEST_INPUT_PX = 16;
    private static final int WIDEST_INPUT_PX = 2400;
    private static final int BLANK = 0;

    private final Network network;

    /** In the order of the network's scores: the blank, the characters, the space. */
    private final List<String> symbols;

    Recogniser(ModelProto model, Device device) {
        symbols = ImmutableList.<String>builder()
                .add("")
                .addAll(OnnxFile.metadata(model, "character")
                        .orElseThrow(() -> new Problem("The text recogniser's file lists no characters."))
                        .lines()
                        .iterator())
                .add(" ")
                .build();
        // A line is too small to share between threads.
        network = new Network(OnnxFile.withOnlyTheBest(model).toByteArray(), Network.Levels.BGR_AROUND_ZERO, device, 1);
    }

    Reading read(Mat line) {
        try (var mats = new Mats()) {
            int width = line.cols() * INPUT_HEIGHT_PX / line.rows();
            Mat input = Pixels.resized(
                    mats, line, Math.max(NARROWEST_INPUT_PX, Math.min(width, WIDEST_INPUT_PX)), INPUT_HEIGHT_PX);
            List<Network.Output> best = network.run(List.of(input));
            return decode(best.get(0).values(), best.get(1).values());
        }
    }

    @Override
    public void close() {
        network.close();
    }

    private Reading decode(float[] probabilities, float[] places) {
        var text = new StringBuilder();
        List<Double> seenAt = new ArrayList<>();
        double sum = 0;
        int count = 0;
        int previous = BLANK;
        for (int step = 0; step < places.length; step++) {
            int symbol = (int) places[step];
            if (symbol != BLANK && symbol != previous) {
                text.append(symbols.get(symbol));
                seenAt.add((step + 0.5) / places.length);
                sum += probabilities[step];
                count++;
            }
            previous = symbol;
        }
        String words = text.toString().strip();
        List<Double> ofWords = seenAt.stream()
                .skip(text.indexOf(words))
                .limit(words.codePointCount(0, words.length()))
                .toList();
        return new Reading(words, sum / Math.max(1, count), ofWords);
    }
}
