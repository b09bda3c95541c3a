package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses among equal labels by other words near them, and refuses unless one is clearly meant. */
record NearbyLabel(SoughtText label, SoughtText near) {
    /** A lone sign is read now as text, and now as an icon. */
    private static final Map<String, String> ICON_NAMES = Map.of("+", "add", "-", "minus", "−", "minus", "×", "close");

    /** In heights of the screen. */
    private static final double FARTHEST = 0.12;
    /** Things that belong together share a line, so a gap across counts for less than one down. */
    private static final double WEIGHT_ACROSS = 0.04;

    private static final double CLEAR_LEAD = 1.5;
    private static final double SAME_MARGIN = 0.03;

    ScreenBox in(Observation observation) {
        Element anchor = anchorIn(observation);
        List<LabelPart> found = candidates(anchor, observation.view())
                .sorted(Comparator.comparingDouble(part -> distance(part.box(), anchor)))
                .toList();
        if (found.isEmpty() || belongsElsewhere(found.get(0).box(), anchor, observation.view())) {
            throw new TouchRefused(
                    "No %s was read near %s. Choose by element or bbox.".formatted(label, near), observation);
        }
        ScreenBox nearest = found.get(0).box();
        List<Element> rivals = found.stream()
                .filter(part -> !part.box().contains(nearest.centre()))
                .filter(part -> distance(part.box(), anchor) <= CLEAR_LEAD * distance(nearest, anchor))
                .map(LabelPart::row)
                .toList();
        if (!rivals.isEmpty()) {
            throw new TouchRefused(
                    "Several %s are about as near %s. Choose one by element: %d, %s."
                            .formatted(label, near, found.get(0).row().getId(), TargetArgument.ids(rivals)),
                    observation);
        }
        return nearest;
    }

    private Element anchorIn(Observation observation) {
        List<Element> whole = near.rowsSaying(observation.view()).stream()
                .filter(ListingText::isListed)
                .toList();
        List<Element> rows = whole.isEmpty() ? near.listedRowsHolding(observation.view()) : whole;
        if (rows.size() != 1) {
            throw new TouchRefused(
                    rows.isEmpty()
                            ? "No row holds %s. Try scroll_to.".formatted(near)
                            : "Several rows hold %s: %s. Name other words.".formatted(near, TargetArgument.ids(rows)),
                    observation);
        }
        return rows.get(0);
    }

    /** A part of a row counts only if the caller has named that row, or it has no words that could change the sense. */
    private Stream<LabelPart> candidates(Element anchor, View view) {
        String iconName = ICON_NAMES.getOrDefault(label.text().strip(), label.text());
        return ListingText.rowsOf(view).flatMap(row -> {
            if (Labels.same(row.getLabel(), label.text())
                    || (row.getKind() == Element.Kind.ICON && Labels.same(row.getLabel(), iconName))) {
                return Stream.of(LabelPart.whole(row)).filter(any -> !row.equals(anchor));
            }
            boolean amongSigns = Labels.letters(label.text()).isEmpty()
                    && row.getLabel().codePoints().noneMatch(Character::isLetter);
            boolean named = row.equals(anchor) && !Labels.same(near.text(), label.text());
            return named || amongSigns ? label.placesIn(row).stream() : Stream.empty();
        });
    }

    /** If an item's own button went unread, the nearest is the next item's. */
    private static boolean belongsElsewhere(ScreenBox box, Element anchor, View view) {
        ScreenBox own = ScreenBox.of(anchor.getBox());
        return distance(box, anchor) > FARTHEST
                || view.getElementsList().stream()
                        .filter(row ->
                                ListingText.isListed(row) && ScreenRow.of(row).hasWord())
                        .map(row -> ScreenBox.of(row.getBox()))
                        .filter(other -> Math.abs(other.left() - own.left()) < SAME_MARGIN && !other.overlaps(box))
                        .anyMatch(other -> down(box, other) + own.height() < down(box, own));
    }

    private static double distance(ScreenBox box, Element anchor) {
        ScreenBox own = ScreenBox.of(anchor.getBox());
        double across = Math.max(0, Math.max(box.left() - own.right(), own.left() - box.right()));
        return Math.hypot(WEIGHT_ACROSS * across, Math.max(0, down(box, own) - own.height() / 2));
    }

    private static double down(ScreenBox one, ScreenBox other) {
        return Math.abs(one.centre().y() - other.centre().y());
    }
}
