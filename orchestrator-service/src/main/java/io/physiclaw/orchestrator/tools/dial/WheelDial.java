package io.physiclaw.orchestrator.tools.dial;

import com.google.common.collect.Comparators;
import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A picker wheel: a column of values that follows the finger. The value in its slot is the chosen one. */
final class WheelDial implements Dial {
    /** Of a place. A phone takes the first of a drag to tell it from a tap. */
    private static final double USUAL_LEAD = 0.15;

    private static final double EDGE = 0.03;

    private final WheelColumn column;
    private final DialValue wanted;
    private final Set<String> searched = new HashSet<>();
    /** What a drag needs beyond the places to go, towards earlier values and towards later ones. */
    private final double[] lead = {USUAL_LEAD, USUAL_LEAD};

    private View view;
    private NavigableMap<Integer, LabelPart> values;
    private int searching;
    private int endsMet;
    /** How many values it has, once it has been seen to come round. */
    private OptionalDouble circumference = OptionalDouble.empty();

    WheelDial(WheelColumn column, DialValue wanted, View view) {
        this.column = column;
        this.wanted = wanted;
        this.view = view;
        readValues();
        searching = isAlphabeticallyEarlier() ? -1 : 1;
    }

    @Override
    public String name() {
        return "wheel";
    }

    @Override
    public boolean isSet() {
        return reading().filter(wanted::isShownBy).isPresent();
    }

    /** A reading that both of its neighbours contradict is a misreading. */
    @Override
    public Optional<LabelPart> reading() {
        NavigableMap<Integer, Double> ranks = ranks();
        Double before = ranks.get(-1);
        Double own = ranks.get(0);
        Double after = ranks.get(1);
        boolean misread = before != null
                && own != null
                && after != null
                && step().stream().anyMatch(step -> after - before == 2 * step && own != before + step);
        return Optional.ofNullable(values.get(0)).filter(any -> !misread);
    }

    @Override
    public OptionalDouble error() {
        return placesToGo().stream().map(Math::abs).findFirst();
    }

    @Override
    public Move nextMove() {
        double places = placesToGo().orElseGet(this::searchOn);
        if (Math.abs(places) < 0.5 && reading().isPresent()) {
            throw new Stuck("The wheel has no such value.");
        }
        // A value that cannot be read in the slot may be when it has been away and back.
        int side = places < 0 ? -1 : 1;
        double distance = (Math.max(1, Math.abs(places)) + lead[Dial.sideOf(side)]) * column.pitch();
        ScreenPoint slot = column.slot().centre();
        double room = side > 0 ? slot.y() - EDGE : 1 - EDGE - slot.y();
        double from = distance > room && values.containsKey(side) ? slot.y() + side * column.pitch() : slot.y();
        double to = Math.max(EDGE, Math.min(1 - EDGE, from - side * distance));
        return new Move(new ScreenPoint(slot.x(), from), new ScreenPoint(slot.x(), to));
    }

    @Override
    public boolean hasRoomFor(Move move) {
        return values.containsKey(move.to().y() < move.from().y() ? 1 : -1);
    }

    @Override
    public void read(Move made, Observation after) {
        List<Element> around = column.surroundingsIn(view);
        OptionalDouble before = placesToGo();
        view = after.view();
        readValues();
        if (hasScrolled(around)) {
            values = new TreeMap<>();
            throw new Stuck("The whole page moved, so that is no wheel.");
        }
        double dragged = (made.from().y() - made.to().y()) / column.pitch();
        if (before.isPresent() && placesToGo().isPresent()) {
            double turned = (before.getAsDouble() - placesToGo().getAsDouble()) * Math.signum(dragged);
            double shortfall = Math.abs(dragged) - lead[Dial.sideOf(dragged)] - turned;
            // A larger miss is the wheel's end, or its coming round.
            if (Math.abs(shortfall) > 0.5 && Math.abs(shortfall) < 2.5) {
                lead[Dial.sideOf(dragged)] += Math.copySign(0.4, shortfall);
            }
        }
    }

    private void readValues() {
        values = column.valuesIn(view);
        NavigableMap<Integer, Double> ranks = ranks();
        double step = step().orElse(0);
        for (int last : ranks.keySet()) {
            double[] run = IntStream.rangeClosed(last - 1, last + 2)
                    .mapToDouble(place -> ranks.getOrDefault(place, Double.NaN))
                    .toArray();
            if (run[1] - run[0] == step && run[3] - run[2] == step && (run[1] - run[2]) * step > 0) {
                circumference = OptionalDouble.of((run[1] - run[2]) / step + 1);
            }
        }
    }

    /** Positive towards the values that stand lower. */
    private OptionalDouble placesToGo() {
        Optional<Integer> inSight = values.entrySet().stream()
                .filter(value -> wanted.isShownBy(value.getValue()) && (value.getKey() != 0 || isSet()))
                .map(Map.Entry::getKey)
                .min(Comparator.comparingInt(Math::abs));
        OptionalDouble reckoned = reckonPlacesToGo();
        // Further out, a number may belong to something beside the wheel.
        return inSight.filter(place -> Math.abs(place) <= 2 || reckoned.isEmpty())
                .map(OptionalDouble::of)
                .orElse(reckoned);
    }

    private OptionalDouble reckonPlacesToGo() {
        OptionalDouble step = step();
        if (step.isEmpty() || wanted.rank().isEmpty()) {
            return OptionalDouble.empty();
        }
        List<Double> estimates = ranks().entrySet().stream()
                .sorted(Comparator.comparingInt(rank -> Math.abs(rank.getKey())))
                .map(rank -> rank.getKey() + (wanted.rank().getAsDouble() - rank.getValue()) / step.getAsDouble())
                .toList();
        // Where the wheel comes round, as from 59 to 00, the values beyond that give another answer.
        return estimates.stream()
                .mapToDouble(Double::doubleValue)
                .filter(one -> estimates.stream()
                                .filter(other -> Math.abs(one - other) < 0.01)
                                .count()
                        > 1)
                .map(places -> Math.IEEEremainder(places, circumference.orElse(Double.POSITIVE_INFINITY)))
                .findFirst();
    }

    private OptionalDouble step() {
        List<Double> steps = new ArrayList<>();
        NavigableMap<Integer, Double> ranks = ranks();
        ranks.forEach((place, rank) -> Optional.ofNullable(ranks.higherEntry(place))
                .ifPresent(next -> steps.add((next.getValue() - rank) / (next.getKey() - place))));
        return steps.stream()
                .filter(step -> step != 0)
                .max(Comparator.<Double>comparingInt(step -> Collections.frequency(steps, step))
                        .thenComparing(step -> -Math.abs(step)))
                .map(OptionalDouble::of)
                .orElse(OptionalDouble.empty());
    }

    private NavigableMap<Integer, Double> ranks() {
        NavigableMap<Integer, Double> ranks = new TreeMap<>();
        values.forEach((place, part) -> new DialValue(part.text()).rank().ifPresent(rank -> ranks.put(place, rank)));
        return ranks;
    }

    /** Turns by as many values as are in sight, one way to the end or all round, and then the other. */
    private double searchOn() {
        if (values.isEmpty()) {
            throw new Stuck("The wheel's values cannot be read.");
        }
        String here = values.values().stream()
                .map(part -> Labels.letters(part.text()))
                .toList()
                .toString();
        while (!searched.add(searching + here)) {
            searching = -searching;
            if (++endsMet == 2) {
                throw new Stuck("The value was not seen anywhere on the wheel.");
            }
        }
        return searching * Math.max(2, values.size() - 1);
    }

    private boolean isAlphabeticallyEarlier() {
        List<String> labels =
                values.values().stream().map(part -> Labels.folded(part.text())).toList();
        return labels.size() > 2
                && Comparators.isInOrder(labels, Comparator.naturalOrder())
                && Labels.folded(wanted.text()).compareTo(labels.get(0)) < 0;
    }

    /** One wheel may set another, so it takes more than a few rows that have moved. */
    private boolean hasScrolled(List<Element> around) {
        long stayed =
                around.stream().filter(row -> RowSearch.isInPlace(row, view)).count();
        long moved = around.stream()
                .filter(row -> !RowSearch.isInPlace(row, view)
                        && !RowSearch.rowsSaying(view, row.getLabel()).isEmpty())
                .count();
        return moved > stayed;
    }
}
