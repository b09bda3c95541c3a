package io.physiclaw.vision.payment;

import io.physiclaw.vision.image.Box;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whatever may be a button. The guard counts more things as one than a layout does, such as a bar with a label at one
 * end and a price at the other.
 *
 * @param labels none if it bears an icon, or text that cannot be read
 * @param prominent whether its fill stands out
 */
record Button(Box box, List<MoneyLabel> labels, boolean prominent) {
    // Lengths are in the screen's shorter side.
    private static final double LOWEST = 0.045;
    private static final double TALLEST = 0.22;
    private static final double NARROW = 0.6;
    private static final double MARGIN_OF_A_WIDE_ONE = 0.06;

    private static final double OFF_CENTRE = 0.15;
    private static final double COLOURED = 55;
    private static final double SAME = 0.5;
    private static final int MOST_LABELS = 4;

    static List<Button> on(PaymentPage page, List<Box> filled) {
        Stream<Button> solid = filled.stream().map(box -> new Button(box, page.labelsIn(box), true));
        Stream<Button> outlined = page.layout().surfaces().stream()
                .filter(surface -> filled.stream().noneMatch(box -> box.intersectionOverUnion(surface.box()) > SAME))
                .map(surface -> new Button(
                        surface.box(),
                        page.labelsIn(surface.box()),
                        surface.fill().chroma() > COLOURED));
        return Stream.concat(solid, outlined)
                .filter(button -> button.hasShapeOfOne(page) && !page.isKey(button.box))
                .toList();
    }

    /** Beside a harmless label, a count or a price says nothing more. */
    Wording wording() {
        boolean harmless = labels.stream().anyMatch(label -> label.wording() == Wording.HARMLESS);
        return labels.stream()
                .filter(label -> !harmless
                        || label.wording() == Wording.HARMLESS
                        || label.wording().isAtLeast(Wording.CONFIRMS)
                        || (label.wording() != Wording.WORDLESS && !label.hasDigit()))
                .map(label -> label.sure() || label.wording() != Wording.WORDLESS ? label.wording() : Wording.UNKNOWN)
                .min(Comparator.naturalOrder())
                .orElse(Wording.UNKNOWN);
    }

    boolean isUnread() {
        return labels.stream().noneMatch(MoneyLabel::sure);
    }

    private boolean hasShapeOfOne(PaymentPage page) {
        double height = page.down(box);
        boolean titleBar = page.isInTitleBar(box) && box.width() > 0.9;
        if (height < LOWEST || height > TALLEST || page.across(box) < 0.8 * height || titleBar) {
            return false;
        }
        if (labels.isEmpty() || labels.size() > MOST_LABELS) {
            return labels.isEmpty() && prominent;
        }
        Box words = labels.stream().map(MoneyLabel::box).reduce(Box::union).orElseThrow();
        boolean centred = Math.abs(words.centre().x() - box.centre().x()) < OFF_CENTRE * box.width();
        // The text of a field or of a list's row may fill it, and so seem centred.
        boolean padded = page.across(box) < NARROW || page.across(box) - page.across(words) > 2 * MARGIN_OF_A_WIDE_ONE;
        boolean oneLabel = labels.stream()
                        .allMatch(label -> label.box().gapTo(labels.get(0).box()) < 0)
                && labels.stream().allMatch(label -> label.isShort() || label.isPriced());
        return prominent
                ? centred || page.isInFooter(box) || wording().isAtLeast(Wording.CONFIRMS)
                : centred && padded && oneLabel;
    }
}
