package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the status bar by its clock or its battery's charge, since its height differs from phone to phone. */
public final class StatusBar {
    /** A colon may be read as a point. But 0.25 is the network's speed, which some phones show there. */
    private static final Pattern CLOCK = Pattern.compile("(?<!\\d)(?!0\\.)\\d+[:：.][0-5]\\d(?!\\d)");

    private static final Pattern CHARGE = Pattern.compile("\\d\\s?%");

    // Lengths are in widths of the screen.
    private static final double LOWEST_MIDDLE = 0.095;
    private static final double TALLEST_TEXT = 0.055;
    private static final double MARGIN = 0.008;

    /** No phone's is thinner, and an app that hides it leaves this much free. */
    private static final double THINNEST = 0.05;

    private StatusBar() {}

    public static boolean isClock(Element element) {
        return element.kind() == Element.Kind.TEXT
                && CLOCK.matcher(element.label()).find();
    }

    public static boolean isCharge(Element element) {
        return element.kind() == Element.Kind.TEXT
                && CHARGE.matcher(element.label()).find();
    }

    /** @param elements from the top down */
    static Box among(List<Element> elements, double aspect) {
        double width = Math.min(1, aspect);
        double end = elements.stream()
                .filter(element -> isClock(element) || isCharge(element))
                .map(Element::box)
                .filter(box -> box.centre().y() < LOWEST_MIDDLE * width && box.height() < TALLEST_TEXT * width)
                .mapToDouble(box -> box.bottom() + MARGIN * width)
                .findFirst()
                .orElse(0);
        return new Box(0, 0, 1, Math.max(end, THINNEST * width));
    }
}
