package io.physiclaw.vision.payment;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds an app's tabs and Android's three buttons: things that are spread evenly along the bottom of the screen. */
final class TabBars {
    private static final int FEWEST = 3;
    private static final double STARTS = 0.84;
    private static final double EVENLY = 0.035;
    private static final double NARROWEST = 0.4;

    /** From a tab's middle to the bar's edge, in the screen's shorter side. */
    private static final double HALF_HEIGHT = 0.05;

    private TabBars() {}

    static List<Box> on(PaymentPage page) {
        List<Box> captions = page.labels().stream()
                .filter(label -> !label.hasDigit() && label.wording() != Wording.WORDLESS)
                .map(MoneyLabel::box)
                .toList();
        List<Box> icons = page.layout().icons().stream().map(Element::box).toList();
        return Stream.of(captions, icons)
                .flatMap(things ->
                        things.stream().filter(thing -> thing.centre().y() > STARTS && isSpreadEvenly(thing, things)))
                .filter(tab -> page.buttons().stream()
                        .noneMatch(button -> button.prominent()
                                && button.box().width() < 0.9
                                && button.box().width() > 0.25
                                && button.box().holdsCentreOf(tab)))
                .map(tab -> Box.at(tab.centre()).grown(1, page.heightOf(HALF_HEIGHT)))
                .toList();
    }

    private static boolean isSpreadEvenly(Box one, List<Box> things) {
        double[] places = things.stream()
                .filter(one::sharesLineWith)
                .mapToDouble(thing -> thing.centre().x())
                .sorted()
                .toArray();
        int last = places.length - 1;
        double span = places[last] - places[0];
        return places.length >= FEWEST
                && span > NARROWEST
                && IntStream.rangeClosed(0, last)
                        .allMatch(index -> Math.abs(places[index] - (0.5 - span / 2 + span * index / last)) < EVENLY);
    }
}
