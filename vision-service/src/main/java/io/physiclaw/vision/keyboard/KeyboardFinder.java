package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;

/** Finds the keyboard on one screen after another. One that is as it was is not read again. */
public final class KeyboardFinder {
    /** No keyboard's letters reach higher. */
    public static final Box SEARCHED = new Box(0, 0.4, 1, 1);

    private static final double UNCHANGED = 0.85;

    private record Known(KeyMap keyboard, List<LegendTemplate> templates) {}

    private Optional<Known> latest = Optional.empty();

    /** @param elements the screen's reading, which tells at no cost that most screens have no keys */
    public Optional<KeyMap> find(Mat screen, List<Element> elements, TextReader reader) {
        List<Element> text = Element.Kind.TEXT.among(elements);
        boolean mayBeKeyboard = UnreadKeyboard.isSuggestedBy(
                text.stream().filter(line -> SEARCHED.holdsCentreOf(line.box())).toList());
        List<KeyGrid> pads = NumberPad.likeliestGrids(text);
        if (mayBeKeyboard || !pads.isEmpty()) {
            try (var mats = new Mats()) {
                Mat grey = Pixels.grey(mats, screen);
                Mat sheet = LegendTemplate.sheet(mats, grey);
                latest = latest.filter(known -> isStillIn(known, sheet)).or(() -> {
                    try (var keys = new KeyReader(reader, grey)) {
                        return NumberPad.in(pads, text, keys::cells)
                                .or(() -> mayBeKeyboard ? among(keys.legendsIn(SEARCHED)) : Optional.empty())
                                .map(found -> new Known(found, templates(keys.placesIn(found.area()), sheet)));
                    }
                });
                if (latest.isPresent()) {
                    return latest.map(Known::keyboard);
                }
            }
        }
        return NineKeys.among(text);
    }

    static Optional<KeyMap> among(List<Element> legends) {
        return KeyLayers.among(legends).map(KeyLayer::map).or(() -> UnreadKeyboard.among(legends));
    }

    private static List<LegendTemplate> templates(List<Box> legends, Mat sheet) {
        return legends.stream().map(legend -> LegendTemplate.of(legend, sheet)).toList();
    }

    private static boolean isStillIn(Known known, Mat sheet) {
        return !known.templates.isEmpty()
                && known.templates.stream().allMatch(template -> template.likenessIn(sheet) >= UNCHANGED);
    }
}
