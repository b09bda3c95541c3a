package io.physiclaw.vision.keyboard;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import io.physiclaw.vision.listing.Element;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A known run of keys, laid evenly over a row so that the most legends agree with it. The order of the keys settles
 * what a lone legend cannot.
 *
 * @param pitch from one key to the next
 * @param seen the characters whose legends agree
 */
record RowFit(KeyRow row, String characters, double firstX, double pitch, Map<Character, Element> seen) {
    private static final double NARROWEST_PITCH = 0.045;
    private static final double WIDEST_PITCH = 0.17;
    private static final double OFF_CENTRE = 0.35;
    private static final double LEAST_AGREEMENT = 0.7;
    private static final int FEWEST_EXACT = 3;

    /** What the reader says, followed by what else the key may show. */
    private static final List<String> MISREADINGS = List.of(
            "1lijtrf|/\\[](){}!",
            "l1i|/\\[]",
            "i1l",
            "|1li/\\",
            "0o",
            "o0",
            "9qg",
            "2z",
            "5s",
            "s$",
            "×x",
            "x×",
            "+t",
            "-_~",
            ".,",
            ",.",
            ":;",
            ";:",
            "'`",
            "’'",
            "”\"",
            "“\"",
            "·•",
            "f£",
            "e£",
            "c¢",
            "r®");

    private record Pin(int index, double x) {}

    static Optional<RowFit> of(KeyRow row, String characters) {
        List<Pin> pins = row.legends().stream()
                .flatMap(legend -> IntStream.range(0, characters.length())
                        .filter(index -> says(legend, characters.charAt(index)))
                        .mapToObj(index -> new Pin(index, KeyRow.x(legend))))
                .toList();
        return pins.stream()
                .flatMap(one -> pins.stream()
                        .filter(other -> other.index > one.index)
                        .flatMap(other -> through(one, other, row, characters).stream()))
                .filter(RowFit::convinces)
                .max(Comparator.comparingInt(RowFit::agreeing).thenComparingDouble(fit -> -fit.unevenness()));
    }

    int agreeing() {
        return seen.size();
    }

    /** Where the character must be, whether or not its legend was read. */
    Key key(char character) {
        double x = firstX + pitch * characters.indexOf(character);
        return Optional.ofNullable(seen.get(character)).map(row::key).orElseGet(() -> Key.at(x, row.y()));
    }

    /** Such as ™, which the reader takes for a common one. */
    boolean expectsRareSignAt(Element legend) {
        int index = (int) Math.round((KeyRow.x(legend) - firstX) / pitch);
        return index >= 0 && index < characters.length() && !CharMatcher.ascii().matches(characters.charAt(index));
    }

    private static Optional<RowFit> through(Pin one, Pin other, KeyRow row, String characters) {
        double pitch = (other.x - one.x) / (other.index - one.index);
        if (pitch < NARROWEST_PITCH || pitch > WIDEST_PITCH) {
            return Optional.empty();
        }
        double firstX = one.x - pitch * one.index;
        Map<Character, Element> seen = new HashMap<>();
        for (int index = 0; index < characters.length(); index++) {
            char character = characters.charAt(index);
            row.nearest(firstX + pitch * index, OFF_CENTRE * pitch)
                    .filter(legend -> mayShow(legend, character))
                    .ifPresent(legend -> seen.put(character, legend));
        }
        return Optional.of(new RowFit(row, characters, firstX, pitch, seen));
    }

    /** Letters do not vouch for the signs beside them, where another keyboard has Enter. */
    private boolean convinces() {
        List<Character> signs = Lists.charactersOf(characters).stream()
                .filter(character -> !Character.isLetter(character))
                .toList();
        long exact = seen.entrySet().stream()
                .filter(key -> says(key.getValue(), key.getKey()))
                .count();
        return firstX > 0
                && firstX + pitch * (characters.length() - 1) < 1
                && exact >= FEWEST_EXACT
                && agreeing() >= LEAST_AGREEMENT * characters.length()
                && signs.stream().filter(seen::containsKey).count() >= LEAST_AGREEMENT * signs.size();
    }

    private double unevenness() {
        return seen.entrySet().stream()
                .mapToDouble(
                        key -> Math.abs(KeyRow.x(key.getValue()) - firstX - pitch * characters.indexOf(key.getKey())))
                .sum();
    }

    private static boolean says(Element legend, char character) {
        return legend.label().equalsIgnoreCase(String.valueOf(character));
    }

    private static boolean mayShow(Element legend, char character) {
        return says(legend, character)
                || MISREADINGS.stream().anyMatch(set -> says(legend, set.charAt(0)) && set.indexOf(character) > 0);
    }
}
