package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the digits, the signs and the space bar on a keyboard's rows. */
final class SymbolKeys {
    /** As iOS, Gboard, Samsung and PC keyboards have them. */
    private static final List<String> KNOWN_ROWS = List.of(
            "1234567890",
            "-/:;()$&@\"",
            ".,?!'",
            "[]{}#%^*+=",
            "_\\|~<>€£¥•",
            "@#$_&-+()/",
            "*\"':;!?",
            "~`|•√π÷×¶∆",
            "£¢€¥^°={}\\",
            "%©®™✓[]",
            "+×÷=/_<>[]",
            "!@#$%^&*()",
            "-'\":;,?",
            "`~\\|{}€£¥₩",
            "~!@#$%^&*()_+",
            "qwertyuiop[]\\",
            "zxcvbnm,./");

    private static final Pattern PLAIN_SIGN = Pattern.compile("[\\p{Punct}&&[^|]]");
    private static final double SURE = 0.7;

    /** Shift, Backspace and Enter lie this near the edges of the lower rows, and their icons can pass for signs. */
    private static final double FUNCTION_KEYS = 0.15;

    private static final Pattern SPACE = Pattern.compile("(?i)space");
    private static final Pattern LANGUAGE_NAME = Pattern.compile(".*\\p{L}{2}.*");
    private static final double NARROWEST_SPACE_BAR = 0.28;
    private static final double MIDDLE_REACH = 0.2;

    private SymbolKeys() {}

    /** @param rows from the top, ending with the space bar's */
    static Map<Character, Key> on(List<KeyRow> rows) {
        Map<Character, Key> keys = new HashMap<>();
        for (int index = 0; index < rows.size(); index++) {
            KeyRow row = rows.get(index);
            int fromBottom = rows.size() - 1 - index;
            Optional<RowFit> known = knownRow(row);
            Map<Character, Element> placed = known.map(RowFit::seen).orElse(Map.of());
            List<Element> others = row.legends().stream()
                    .filter(legend -> !placed.containsValue(legend))
                    .filter(legend ->
                            known.filter(fit -> fit.expectsRareSignAt(legend)).isEmpty())
                    .filter(legend -> fromBottom > 2 || KeyRow.x(legend) < 1 - FUNCTION_KEYS)
                    .filter(legend -> fromBottom > 1 || KeyRow.x(legend) > FUNCTION_KEYS)
                    .toList();
            placed.forEach((character, legend) -> keys.put(character, row.key(legend)));
            readAlone(others).forEach((character, legend) -> keys.putIfAbsent(character, row.key(legend)));
        }
        keys.keySet().removeIf(Character::isLetter);
        spaceBar(rows.get(rows.size() - 1)).ifPresent(key -> keys.put(' ', key));
        return keys;
    }

    static Optional<RowFit> knownRow(KeyRow row) {
        return KNOWN_ROWS.stream()
                .flatMap(characters -> RowFit.of(row, characters).stream())
                .max(Comparator.comparingInt(RowFit::agreeing));
    }

    /** A sign that is read twice is really two: the one that hangs lower has a tail, or is the underscore. */
    private static Map<Character, Element> readAlone(List<Element> legends) {
        Map<Character, Element> signs = new HashMap<>();
        legends.stream()
                .filter(legend -> legend.confidence() >= SURE
                        && PLAIN_SIGN.matcher(legend.label()).matches())
                .sorted(Comparator.comparingDouble(legend -> legend.box().bottom()))
                .collect(Collectors.groupingBy(legend -> legend.label().charAt(0)))
                .forEach((sign, same) -> {
                    int twin = ".:-".indexOf(sign);
                    if (same.size() == 1) {
                        signs.put(sign, same.get(0));
                    } else if (same.size() == 2 && twin >= 0) {
                        signs.put(sign, same.get(0));
                        signs.put(",;_".charAt(twin), same.get(1));
                    }
                });
        return signs;
    }

    /** It says so, or is the wide gap in the middle that holds a language's name at most. */
    private static Optional<Key> spaceBar(KeyRow row) {
        List<Double> bounds = new ArrayList<>(List.of(0.0, 1.0));
        row.legends().stream()
                .filter(legend -> !isCentral(KeyRow.x(legend))
                        || !LANGUAGE_NAME.matcher(legend.label()).matches())
                .forEach(legend -> bounds.add(bounds.size() - 1, KeyRow.x(legend)));
        return row.labelled(SPACE)
                .map(row::key)
                .or(() -> IntStream.range(1, bounds.size())
                        .filter(right -> bounds.get(right) - bounds.get(right - 1) >= NARROWEST_SPACE_BAR)
                        .mapToObj(right -> Key.at((bounds.get(right - 1) + bounds.get(right)) / 2, row.y()))
                        .filter(key -> isCentral(key.centre().x()))
                        .findFirst());
    }

    private static boolean isCentral(double x) {
        return Math.abs(x - 0.5) <= MIDDLE_REACH;
    }
}
