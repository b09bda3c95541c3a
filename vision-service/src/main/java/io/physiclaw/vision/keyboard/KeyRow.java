package io.physiclaw.vision.keyboard;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Legends that stand side by side, one to a key, from the left. Lengths are in fractions of the screen.
 *
 * @param y the middle of its keys
 */
record KeyRow(double y, List<Element> legends) {
    private static final double CORE = 0.008;

    /** An underscore or an apostrophe lies this far from the middle at most. */
    private static final double REACH = 0.016;

    private static final double CLOSEST_ROWS = 0.03;
    private static final double NARROWEST_KEY = 0.04;

    /** From the top. */
    static List<KeyRow> among(List<Element> legends) {
        List<Element> left = new ArrayList<>(legends);
        List<KeyRow> rows = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Element> core = left.stream()
                    .map(legend -> near(y(legend), CORE, left))
                    .max(Comparator.comparingDouble(
                            level -> level.stream().mapToDouble(KeyRow::height).sum()))
                    .orElseThrow();
            double y = Quantiles.median().compute(core.stream().map(KeyRow::y).toList());
            List<Element> members = near(y, REACH, left);
            rows.add(new KeyRow(
                    y,
                    members.stream()
                            .filter(legend -> members.stream().noneMatch(other -> isHint(legend, other)))
                            .sorted(Comparator.comparingDouble(KeyRow::x))
                            .toList()));
            left.removeAll(near(y, CLOSEST_ROWS, left));
        }
        rows.sort(Comparator.comparingDouble(row -> row.y));
        return rows;
    }

    static double x(Element legend) {
        return legend.box().centre().x();
    }

    static double y(Element legend) {
        return legend.box().centre().y();
    }

    static double height(Element legend) {
        return legend.box().height();
    }

    /** From the first legend to the last. */
    double span() {
        return x(legends.get(legends.size() - 1)) - x(legends.get(0));
    }

    Optional<Element> nearest(double x, double within) {
        return legends.stream()
                .filter(legend -> Math.abs(x(legend) - x) <= within)
                .min(Comparator.comparingDouble(legend -> Math.abs(x(legend) - x)));
    }

    Optional<Element> labelled(Pattern label) {
        return legends.stream()
                .filter(legend -> label.matcher(legend.label()).matches())
                .findFirst();
    }

    Key key(Element legend) {
        return new Key(new Spot(x(legend), y), Optional.of(legend));
    }

    /** A small digit above a letter is typed only by a long press. */
    private static boolean isHint(Element legend, Element other) {
        boolean sharesKey = Math.abs(x(legend) - x(other)) < NARROWEST_KEY
                || (legend.box().left() < other.box().right()
                        && other.box().left() < legend.box().right());
        return sharesKey && height(legend) < height(other);
    }

    private static List<Element> near(double y, double reach, List<Element> legends) {
        return legends.stream()
                .filter(legend -> Math.abs(y(legend) - y) <= reach)
                .toList();
    }
}
