package io.physiclaw.vision.screen;

import io.physiclaw.vision.button.AssistiveTouch;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Rotation;
import io.physiclaw.vision.keyboard.KeyboardFinder;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.reading.ScreenReader;
import io.physiclaw.vision.reading.ScreenReading;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.opencv.core.Mat;

/** Takes pictures of one phone from pixels to meaning, and reuses what has not changed from one to the next. */
public final class ScreenInterpreter {
    private final Map<Rotation, ScreenReading> latest = new EnumMap<>(Rotation.class);
    private final KeyboardFinder keyboards = new KeyboardFinder();

    /** Its elements and its screen lie as they do in the picture once that is turned upright. */
    public record Interpretation(List<Element> elements, Screen screen, Rotation rotation) {}

    public Interpretation interpret(Mat picture, ScreenReader reader) {
        try (var mats = new Mats()) {
            ScreenReading asItLies = read(picture, Rotation.NONE, reader);
            Rotation rotation = Orientation.of(picture, asItLies.lineAreas(), reader.text());
            Mat upright = rotation.apply(mats, picture);
            ScreenReading reading = rotation == Rotation.NONE ? asItLies : read(upright, rotation, reader);
            List<Element> elements = reading.elements().stream()
                    .map(element -> AssistiveTouch.named(element, upright))
                    .toList();
            return new Interpretation(elements, Screen.of(upright, elements, reader.text(), keyboards), rotation);
        }
    }

    private ScreenReading read(Mat picture, Rotation rotation, ScreenReader reader) {
        ScreenReading reading = reader.read(picture, latest.getOrDefault(rotation, ScreenReading.NONE));
        latest.put(rotation, reading);
        return reading;
    }
}
