package io.physiclaw.orchestrator.screen;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Three columns of digit keys in four rows, in the usual order or shuffled. */
public record Keypad(Map<Character, ScreenPoint> digits, ScreenPoint bottomRight) {
    /** A key's letters may be read with its digit. */
    private static final Pattern KEY = Pattern.compile("^\\d\\s*([a-z]\\s*){0,4}$");

    private static final String USUAL_ORDER = "123456789 0 ";
    private static final int COLUMNS = 3;
    private static final int ROWS = 4;
    private static final int FEWEST_SEEN = 5;
    private static final int FEWEST_READ_IN_USUAL_ORDER = 8;
    private static final double SAME_COLUMN = 0.09;
    private static final double SAME_ROW = 0.02;
    private static final double EVENLY = 0.2;

    public static boolean mayBeAmong(List<Row> rows) {
        return rows.stream().filter(row -> row.has(KEY)).count() >= FEWEST_SEEN;
    }

    /** @param readCells gives the label in each box, since a view can miss a lone digit */
    public static Optional<Keypad> find(View view, Function<List<ScreenBox>, List<Legend>> readCells) {
        List<ScreenBox> keys =
                Row.of(view).stream().filter(row -> row.has(KEY)).map(Row::box).toList();
        List<Double> columns = lines(keys, key -> key.centre().x(), SAME_COLUMN, 1);
        List<Double> rows = lines(keys, key -> key.centre().y(), SAME_ROW, 2);
        if (columns.size() != COLUMNS || !isEven(columns) || rows.size() < ROWS - 1) {
            return Optional.empty();
        }
        // The last row holds one digit, so it is placed by the three above it.
        List<Double> upper = rows.subList(rows.size() - (ROWS - 1), rows.size());
        if (!isEven(upper)) {
            return Optional.empty();
        }
        double pitch = (upper.get(2) - upper.get(0)) / 2;
        double height = Math.min(
                pitch,
                keys.stream()
                        .mapToDouble(ScreenBox::height)
                        .sorted()
                        .skip(keys.size() / 2)
                        .findFirst()
                        .orElseThrow());
        double width = (columns.get(1) - columns.get(0)) / 3;
        List<ScreenPoint> centres = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(cell -> new ScreenPoint(
                        columns.get(cell % COLUMNS), upper.get(0) + pitch * Math.floorDiv(cell, COLUMNS)))
                .toList();
        if (centres.get(centres.size() - 1).y() + height / 2 > 1) {
            return Optional.empty();
        }
        List<Legend> labels = readCells.apply(Lists.transform(
                centres,
                at -> new ScreenBox(at.x() - width / 2, at.y() - height / 2, at.x() + width / 2, at.y() + height / 2)));
        return order(labels)
                .map(order -> new Keypad(
                        IntStream.range(0, order.length())
                                .filter(cell -> order.charAt(cell) != ' ')
                                .boxed()
                                .collect(Collectors.toMap(order::charAt, centres::get)),
                        centres.get(centres.size() - 1)));
    }

    public List<ScreenPoint> keysFor(String code) {
        return Lists.charactersOf(code).stream()
                .map(digit -> Objects.requireNonNull(digits.get(digit)))
                .toList();
    }

    /** Reaches to the middle of the outer digits. */
    public ScreenBox area() {
        return digits.values().stream()
                .map(ScreenBox::at)
                .reduce(ScreenBox::union)
                .orElseThrow();
    }

    /** The digit in each cell, or a space. A shuffled keypad has to be read in full. */
    private static Optional<String> order(List<Legend> labels) {
        String read = IntStream.range(0, labels.size())
                .mapToObj(cell -> {
                    String label = Row.fold(labels.get(cell).getLabel())
                            .replaceAll("^o$", "0")
                            .replaceAll("^[li|]$", "1");
                    return USUAL_ORDER.charAt(cell) != ' ' && KEY.matcher(label).matches()
                            ? label.substring(0, 1)
                            : " ";
                })
                .collect(Collectors.joining());
        long different = read.chars().filter(Character::isDigit).distinct().count();
        if (different == 10) {
            return Optional.of(read);
        }
        boolean usual = IntStream.range(0, read.length())
                .allMatch(cell -> read.charAt(cell) == ' ' || read.charAt(cell) == USUAL_ORDER.charAt(cell));
        return usual && different >= FEWEST_READ_IN_USUAL_ORDER ? Optional.of(USUAL_ORDER) : Optional.empty();
    }

    /** Where at least so many keys line up, in ascending order. */
    private static List<Double> lines(
            List<ScreenBox> keys, ToDoubleFunction<ScreenBox> place, double within, int fewest) {
        List<List<Double>> groups = new ArrayList<>();
        for (double at : keys.stream().mapToDouble(place).sorted().toArray()) {
            if (groups.isEmpty() || at - groups.get(groups.size() - 1).get(0) > within) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(at);
        }
        return groups.stream()
                .filter(group -> group.size() >= fewest)
                .map(group -> group.get(group.size() / 2))
                .toList();
    }

    private static boolean isEven(List<Double> three) {
        return Math.abs(three.get(0) - 2 * three.get(1) + three.get(2)) < EVENLY * (three.get(1) - three.get(0));
    }
}
