package io.physiclaw.vision.text;

import java.util.List;

/**
 * What a picture of one line says.
 *
 * @param places where each code point was seen, in fractions of the picture's width
 */
public record Reading(String text, double confidence, List<Double> places) {
    public Reading(String text, double confidence) {
        this(text, confidence, List.of());
    }
}
