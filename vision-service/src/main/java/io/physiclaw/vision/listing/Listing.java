package io.physiclaw.vision.listing;

import io.physiclaw.vision.image.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which elements an agent is told of, and in what order. */
public final class Listing {
    private static final double LEAST_CONFIDENCE = 0.7;
    private static final double LEAST_AREA = 0.0001;
    private static final double MOST_OVERLAP = 0.7;

    private Listing() {}

    public static List<Element> of(List<Element> found) {
        List<Element> strongestFirst = found.stream()
                .filter(element -> !element.label().isBlank()
                        && element.confidence() >= LEAST_CONFIDENCE
                        && element.box().area() >= LEAST_AREA)
                .sorted(Comparator.comparingDouble(Element::confidence).reversed())
                .toList();
        List<Element> kept = new ArrayList<>();
        for (Element element : strongestFirst) {
            if (kept.stream().noneMatch(other -> other.box().intersectionOverUnion(element.box()) > MOST_OVERLAP)) {
                kept.add(element);
            }
        }
        kept.sort(Comparator.comparing(
                Element::box, Comparator.comparingDouble(Box::top).thenComparingDouble(Box::left)));
        return kept;
    }
}
