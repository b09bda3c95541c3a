package io.physiclaw.vision.keyboard;

import io.physiclaw.common.text.Labels;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds ten digit keys in a grid, in a phone's order or any other. */
public final class NumberPad {
    /** A key's letters may be read with its digit. */
    private static final Pattern KEY = Pattern.compile("\\d\\s*([a-z+]\\s*){0,4}");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]{2,}");
    private static final char UNREAD = ' ';
    private static final char NO_DIGIT = '-';
    private static final String USUAL_ORDER = "123456789 0 ";
    private static final int DIGITS = 10;
    private static final int FEWEST_SEEN = 5;
    private static final int FEWEST_SEEN_IN_RARE_GRID = 8;
    private static final int FEWEST_READ_IN_USUAL_ORDER = 8;
    private static final int MOST_SEEN = 30;
    private static final int MOST_GRIDS_READ = 3;

    private record Candidate(KeyGrid grid, long digits, double misfit) {}

    private NumberPad() {}

    /** The first of the grids that proves to be a pad. A screen's lines can lack a lone digit, so each cell is read. */
    static Optional<KeyMap> in(List<KeyGrid> grids, List<Element> text, Function<List<Box>, List<Element>> readCells) {
        for (KeyGrid grid : grids) {
            List<Element> legends = readCells.apply(
                    IntStream.range(0, grid.size()).mapToObj(grid::middle).toList());
            Optional<KeyMap> pad = order(grid, legends, digitsAmong(text)).map(order -> map(grid, order));
            if (pad.isPresent()) {
                return pad;
            }
        }
        return Optional.empty();
    }

    /** Whether half of a pad's digits stand in its grid, even if glare keeps the others from being read. */
    public static boolean isSuggestedBy(List<Element> text) {
        return !likeliestGrids(text).isEmpty();
    }

    /** Where a screen's lines suggest a pad. */
    static List<KeyGrid> likeliestGrids(List<Element> text) {
        List<Element> seen = digitsAmong(text);
        if (seen.size() < FEWEST_SEEN || seen.size() > MOST_SEEN) {
            return List.of();
        }
        List<KeyGrid> grids = new ArrayList<>();
        Stream.of(KeyGrid.through(seen, 3, 4), KeyGrid.through(seen, 4, 3), KeyGrid.through(seen, 5, 2))
                .flatMap(Function.identity())
                .map(grid -> new Candidate(grid, differentDigits(grid, seen), grid.misfit(seen)))
                .filter(one -> one.digits >= (one.grid.columns() == 3 ? FEWEST_SEEN : FEWEST_SEEN_IN_RARE_GRID))
                .sorted(Comparator.<Candidate>comparingLong(one -> -one.digits)
                        .thenComparingInt(one -> one.grid.columns())
                        .thenComparingDouble(Candidate::misfit))
                .forEachOrdered(one -> {
                    if (grids.size() < MOST_GRIDS_READ && grids.stream().noneMatch(one.grid::hasTheCellsOf)) {
                        grids.add(one.grid);
                    }
                });
        return grids;
    }

    private static List<Element> digitsAmong(List<Element> text) {
        return text.stream().filter(line -> isDigit(digitOf(line))).toList();
    }

    private static long differentDigits(KeyGrid grid, List<Element> seen) {
        return IntStream.range(0, grid.size())
                .mapToObj(cell -> grid.labelIn(cell, seen))
                .flatMap(Optional::stream)
                .map(NumberPad::digitOf)
                .distinct()
                .count();
    }

    /** What each cell holds. A pad in any but the usual order has to be read in full. */
    private static Optional<String> order(KeyGrid grid, List<Element> legends, List<Element> seen) {
        String read = IntStream.range(0, grid.size())
                .mapToObj(cell -> String.valueOf(agreed(legends.get(cell), grid.labelIn(cell, seen))))
                .collect(Collectors.joining());
        if (grid.columns() == 3 && isUsual(read)) {
            return Optional.of(USUAL_ORDER);
        }
        List<Integer> digits = read.chars().filter(NumberPad::isDigit).boxed().toList();
        return digits.size() == DIGITS && digits.stream().distinct().count() == DIGITS
                ? Optional.of(read)
                : Optional.empty();
    }

    private static boolean isUsual(String read) {
        int right = 0;
        for (int cell = 0; cell < read.length(); cell++) {
            char usual = USUAL_ORDER.charAt(cell);
            if (usual != UNREAD && read.charAt(cell) != UNREAD) {
                if (read.charAt(cell) != usual) {
                    return false;
                }
                right++;
            }
        }
        return right >= FEWEST_READ_IN_USUAL_ORDER;
    }

    /** Where letters are bolder than the digit, the digit is only a hint. */
    private static char agreed(Element legend, Optional<Element> line) {
        char close = digitOf(legend.labelled(
                Labels.folded(legend.label()).replaceAll("^o$", "0").replaceAll("^[li|]$", "1")));
        char far = line.map(NumberPad::digitOf).orElse(UNREAD);
        if (close == UNREAD) {
            return far;
        }
        return close == NO_DIGIT || far == UNREAD || far == close ? close : UNREAD;
    }

    private static char digitOf(Element label) {
        String text = Labels.folded(label.label());
        if (KEY.matcher(text).matches()) {
            return text.charAt(0);
        }
        return WORD.matcher(text).matches() ? NO_DIGIT : UNREAD;
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static KeyMap map(KeyGrid grid, String order) {
        Map<String, Spot> keys = new HashMap<>();
        IntStream.range(0, order.length())
                .filter(cell -> isDigit(order.charAt(cell)))
                .forEach(cell -> keys.put(order.substring(cell, cell + 1), grid.centre(cell)));
        return new KeyMap(KeyMap.Kind.NUMBER_PAD, grid.area(), keys, Optional.empty());
    }
}
