package io.physiclaw.vision.reading;

import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.listing.Listing;
import io.physiclaw.vision.text.Phrase;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;

/** What a screen showed, with what it takes to tell which parts of a later one need reading again. */
public final class ScreenReading {
    public static final ScreenReading NONE = new ScreenReading(new Size(), Optional.empty(), List.of());

    private final Size size;
    private final Optional<Detections> detections;
    private final List<RecognisedPhrase> lines;

    /** Where things were found, and how the whole screen looked then. */
    record Detections(List<Phrase> phrases, List<Element> icons, RegionSnapshot snapshot) {}

    ScreenReading(Size size, Optional<Detections> detections, List<RecognisedPhrase> lines) {
        this.size = size;
        this.detections = detections;
        this.lines = lines;
    }

    /** In the listing's order. */
    public List<Element> elements() {
        List<Element> icons = detections.map(Detections::icons).orElse(List.of());
        return Listing.of(
                new IconsInText(lines.stream().map(RecognisedPhrase::placed).toList(), icons).text(), icons, size);
    }

    /** Wherever text was found, whether or not it could be read. */
    public List<Rect> lineAreas() {
        return lines.stream().map(line -> line.phrase().crop()).toList();
    }

    Optional<Detections> detectionsStillIn(Mat soft) {
        return detections.filter(
                known -> size.equals(soft.size()) && known.snapshot().isStillIn(soft));
    }

    Optional<RecognisedPhrase> lineFor(Phrase phrase, Mat soft) {
        return lines.stream()
                .filter(line -> size.equals(soft.size()) && line.standsFor(phrase, soft))
                .findFirst();
    }
}
