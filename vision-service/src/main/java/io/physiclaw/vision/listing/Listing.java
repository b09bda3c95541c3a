package io.physiclaw.vision.listing;

import io.physiclaw.vision.image.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Size;

/** Decides which elements an agent is told of, and in what order. */
public final class Listing {
    private static final double LEAST_TEXT_CONFIDENCE = 0.7;
    private static final double LEAST_AREA = 0.0001;
    private static final double MOST_OVERLAP = 0.7;
    private static final double MOST_SHARE_IN_WORDS = 0.7;

    private Listing() {}

    /** Icons never displace text, on which the reasoning about a screen rests. */
    public static List<Element> of(List<Element> text, List<Element> icons, Size screen) {
        List<Element> rows = withoutDoubles(
                text.stream()
                        .filter(row -> !row.label().isBlank()
                                && row.confidence() >= LEAST_TEXT_CONFIDENCE
                                && squareAround(row.box(), screen) >= LEAST_AREA)
                        .toList(),
                MOST_OVERLAP);
        List<Element> shown = icons.stream()
                .filter(icon -> icon.box().area() >= LEAST_AREA)
                .filter(icon -> !icon.label().isEmpty() || rows.stream().noneMatch(row -> isPartOf(row, icon)))
                .toList();
        return Stream.concat(rows.stream(), Captions.applied(shown, rows, screen).stream())
                .sorted(Comparator.comparing(
                        Element::box, Comparator.comparingDouble(Box::top).thenComparingDouble(Box::left)))
                .toList();
    }

    /** Of two whose intersection over union is greater than that, keeps the surer. */
    public static List<Element> withoutDoubles(List<Element> found, double mostOverlap) {
        List<Element> surestFirst = found.stream()
                .sorted(Comparator.comparingDouble(Element::confidence).reversed())
                .toList();
        List<Element> kept = new ArrayList<>();
        for (Element element : surestFirst) {
            if (kept.stream().noneMatch(other -> other.box().intersectionOverUnion(element.box()) > mostOverlap)) {
                kept.add(element);
            }
        }
        return kept;
    }

    /** In shares of the screen. A lone 1 is thin, but no speck. */
    private static double squareAround(Box box, Size screen) {
        return Math.pow(Math.max(box.width() * screen.width, box.height() * screen.height), 2) / screen.area();
    }

    /** A lone character may itself be a misread icon, unless it is a digit. */
    private static boolean isPartOf(Element row, Element icon) {
        return (row.label().length() > 1 || Character.isDigit(row.label().charAt(0)))
                && row.box().sharedArea(icon.box())
                        > MOST_SHARE_IN_WORDS * icon.box().area();
    }
}
