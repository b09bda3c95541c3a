package io.physiclaw.vision.reading;

import io.physiclaw.vision.icons.IconReader;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.inference.InferenceWorkers;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.Phrase;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import java.util.Optional;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Lists what is on an upright screen. Any thread may call it. */
public final class ScreenReader implements AutoCloseable {
    private final TextReader text;
    private final IconReader icons;

    public ScreenReader(TextReader text, IconReader icons) {
        this.text = text;
        this.icons = icons;
    }

    public TextReader text() {
        return text;
    }

    public List<Element> read(Mat screen) {
        return read(screen, ScreenReading.NONE).elements();
    }

    /**
     * Reads only what differs from an earlier reading. It takes one screen at a time: a second would not be done any
     * sooner, and would double the memory.
     */
    public synchronized ScreenReading read(Mat screen, ScreenReading earlier) {
        try (var mats = new Mats()) {
            Mat grey = Pixels.grey(mats, screen);
            Mat soft = RegionSnapshot.softened(mats, grey);
            ScreenReading.Detections detections =
                    earlier.detectionsStillIn(soft).orElseGet(() -> detect(screen, grey, soft));
            List<RecognisedPhrase> lines = InferenceWorkers.each(
                    detections.phrases(),
                    phrase -> earlier.lineFor(phrase, soft)
                            .orElseGet(() -> RecognisedPhrase.of(phrase, text.read(screen, phrase), soft)));
            return new ScreenReading(screen.size(), Optional.of(detections), lines);
        }
    }

    /** Takes the cost of the first run off the first caller. */
    public void warmUp() {
        try (var mats = new Mats()) {
            Mat screen = mats.own(new Mat(1000, 460, CvType.CV_8UC3, Scalar.all(255)));
            Imgproc.putText(
                    screen, "Warming up", new Point(40, 200), Imgproc.FONT_HERSHEY_SIMPLEX, 1, Scalar.all(0), 2);
            read(screen);
        }
    }

    @Override
    public synchronized void close() {
        text.close();
        icons.close();
    }

    private ScreenReading.Detections detect(Mat screen, Mat grey, Mat soft) {
        try (InferenceWorkers.Job<List<Element>> found = InferenceWorkers.start(() -> icons.read(screen))) {
            List<Phrase> phrases = text.find(screen, grey);
            return new ScreenReading.Detections(
                    phrases, found.result(), new RegionSnapshot(soft, new Rect(new Point(), soft.size())));
        }
    }
}
