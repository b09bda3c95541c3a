package io.physiclaw.vision.text;

import ai.onnx.proto.OnnxMl.ModelProto;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.common.settings.WritingSystem;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.inference.InferenceWorkers;
import io.physiclaw.vision.inference.Network;
import io.physiclaw.vision.inference.OnnxFile;
import io.physiclaw.vision.inference.Quantiser;
import io.physiclaw.vision.models.ModelFile;
import io.physiclaw.vision.models.ModelStore;
import java.util.Comparator;
import java.util.List;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/** Finds and reads the text on an upright screen with PP-OCR. Any thread may call it. */
public final class TextReader implements AutoCloseable {
    private final Network detection;
    private final LineDetector detector;
    private final Recogniser recogniser;
    private final PhraseReader phrases;

    public TextReader(ModelStore store, WritingSystem script, InferenceDevice device) {
        ModelFile recognition = ModelFile.recognitionOf(script);
        ModelProto published = OnnxFile.parse(store.read(recognition));
        boolean tried = recognition.equals(ModelFile.TEXT_RECOGNITION);
        recogniser = new Recogniser(
                tried && device == InferenceDevice.CPU ? Quantiser.quantised(published) : published, device, tried);
        phrases = new PhraseReader(recogniser);
        detection = new Network(
                store.read(ModelFile.TEXT_DETECTION), Network.Levels.BGR_AROUND_ZERO, device, InferenceWorkers.COUNT);
        detector = new LineDetector(detection);
    }

    /** Longest first, so that the threads that read them finish together. */
    public List<Phrase> find(Mat screen, Mat grey) {
        return InferenceWorkers.each(detector.lines(screen), line -> Phrase.split(grey, line)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingDouble(Phrase::lengthInHeights).reversed())
                .toList();
    }

    public PlacedPhrase read(Mat screen, Phrase phrase) {
        return phrases.read(screen, phrase);
    }

    /** @param words tight on the glyphs of one line */
    public String readLine(Mat screen, Box words) {
        Rect ink = words.in(screen.size());
        try (var mats = new Mats()) {
            return recogniser
                    .read(mats.own(screen.submat(Pixels.grown(ink, ink.height / 4, screen))))
                    .text();
        }
    }

    /** Reads pictures that each show one line, or one glyph. */
    public List<LineReading> spell(List<Mat> lines) {
        return InferenceWorkers.each(lines, recogniser::read);
    }

    @Override
    public void close() {
        detection.close();
        recogniser.close();
    }
}
