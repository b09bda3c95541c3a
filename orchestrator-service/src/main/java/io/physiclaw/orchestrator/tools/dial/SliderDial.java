package io.physiclaw.orchestrator.tools.dial;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.View;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A slider, whose knob follows the finger. Its value is the nearby number that changes with it, or else the knob's
 * place on its track as a percentage.
 */
final class SliderDial implements Dial {
    private static final double NUMBER_REACH = 0.09;
    private static final double CLOSE_ENOUGH_PERCENT = 1;
    private static final double PROBE = 0.12;
    private static final double EDGE = 0.03;
    /** At an end, a knob hides its track on one side and is easily lost. */
    private static final double CLEAR_OF_END = 0.04;

    /** A larger miss is not the finger's doing. */
    private static final double LARGEST_LAG = 0.04;

    /** Where the middle of the knob is, and how far it can go. */
    record Knob(ScreenPoint at, double leftmost, double rightmost) {
        static Knob of(io.physiclaw.proto.vision.Slider seen) {
            double radius = ScreenBox.of(seen.getKnob()).width() / 2;
            return new Knob(
                    ScreenBox.of(seen.getKnob()).centre(),
                    seen.getTrack().getLeft() + radius,
                    seen.getTrack().getRight() - radius);
        }

        /** Where only the caller has seen it. */
        static Knob unseen(ScreenPoint at) {
            return new Knob(at, EDGE, 1 - EDGE);
        }

        double percent() {
            return 100 * (at.x() - leftmost) / (rightmost - leftmost);
        }
    }

    private final DialValue wanted;
    private final double number;
    private final Function<Observation, Optional<Knob>> finder;
    /** The numbers that were read, by where the knob stood. */
    private final NavigableMap<Double, Double> scale = new TreeMap<>();
    /** How far the knob stays behind the finger, going left and going right. */
    private final double[] lag = new double[2];

    private Knob knob;
    private boolean knobSeen;
    private List<LabelPart> numbers;
    private Optional<LabelPart> shownNumber;
    private int moves;

    /** @param finder sees the knob in a view */
    SliderDial(DialValue wanted, ScreenBox target, Observation first, Function<Observation, Optional<Knob>> finder) {
        this.wanted = wanted;
        this.finder = finder;
        number = wanted.number().orElseThrow();
        Optional<Knob> seen = finder.apply(first);
        knobSeen = seen.isPresent();
        knob = seen.orElseGet(() -> Knob.unseen(target.centre()));
        numbers = numbersIn(first.view());
        shownNumber = Optional.empty();
    }

    @Override
    public String name() {
        return "slider";
    }

    @Override
    public boolean isSet() {
        return goesByPlace()
                ? Math.abs(knob.percent() - number) <= CLOSE_ENOUGH_PERCENT
                : shownNumber.filter(wanted::isShownBy).isPresent();
    }

    @Override
    public Optional<LabelPart> reading() {
        return shownNumber;
    }

    @Override
    public String state() {
        return shownNumber.isEmpty() && knobSeen
                ? String.format(Locale.ROOT, "its knob at %.0f%% of its track", Math.max(0, knob.percent()))
                : Dial.super.state();
    }

    @Override
    public OptionalDouble error() {
        return goesByPlace()
                ? OptionalDouble.of(Math.abs(knob.percent() - number))
                : shownNumber.stream()
                        .mapToDouble(part -> Math.abs(numberIn(part) - number))
                        .findFirst();
    }

    @Override
    public Move nextMove() {
        double goal = goal();
        double distance = goal - knob.at().x();
        double to = goal + Math.copySign(lag[Dial.sideOf(distance)], distance);
        return new Move(
                knob.at(),
                new ScreenPoint(
                        Math.max(EDGE, Math.min(1 - EDGE, to)), knob.at().y()));
    }

    @Override
    public boolean hasRoomFor(Move move) {
        return move.to().x() >= knob.leftmost + CLEAR_OF_END && move.to().x() <= knob.rightmost - CLEAR_OF_END;
    }

    @Override
    public void read(Move made, Observation after) {
        Knob earlier = knob;
        Optional<Knob> seen = finder.apply(after);
        knobSeen = seen.isPresent();
        double reached =
                Math.max(earlier.leftmost, Math.min(earlier.rightmost, made.to().x()));
        knob = seen.orElseGet(
                () -> new Knob(new ScreenPoint(reached, earlier.at.y()), earlier.leftmost, earlier.rightmost));
        double distance = made.to().x() - made.from().x();
        double behind = (made.to().x() - knob.at().x()) * Math.signum(distance);
        if (knobSeen && Math.abs(behind) < LARGEST_LAG && reached == made.to().x()) {
            lag[Dial.sideOf(distance)] = behind;
        }
        followNumber(earlier, numbersIn(after.view()));
        moves++;
    }

    private boolean goesByPlace() {
        return wanted.isPercentage() && knobSeen && scale.isEmpty() && (moves > 0 || numbers.isEmpty());
    }

    /** Between the readings nearest to the value, since a scale need not be even. */
    private double goal() {
        List<Map.Entry<Double, Double>> nearest = scale.entrySet().stream()
                .sorted(Comparator.comparingDouble(point -> Math.abs(point.getValue() - number)))
                .toList();
        for (Map.Entry<Double, Double> other : nearest) {
            Map.Entry<Double, Double> best = nearest.get(0);
            double rise = other.getValue() - best.getValue();
            if (rise != 0 && Math.abs(other.getKey() - best.getKey()) > 0.02) {
                // An unseen knob's earlier places are only reckoned, and drift.
                Optional<LabelPart> base = shownNumber.filter(any -> !knobSeen);
                double from = base.isPresent() ? knob.at().x() : best.getKey();
                double value = base.map(SliderDial::numberIn).orElse(best.getValue());
                return from + (number - value) * (other.getKey() - best.getKey()) / rise;
            }
        }
        if (wanted.isPercentage() && knobSeen) {
            return knob.leftmost + (knob.rightmost - knob.leftmost) * Math.max(0, Math.min(100, number)) / 100;
        }
        // A coarse slider springs back from a short probe, and one may start from a word such as "Off".
        if (moves >= (knobSeen ? 2 : 1)) {
            throw new Stuck("No number was seen to change as it was dragged."
                    + (knobSeen ? " Give a percentage of its track instead." : " Use drag, and judge by the picture."));
        }
        return knob.at().x() + (moves + 1) * (knob.percent() < 50 ? PROBE : -PROBE);
    }

    private void followNumber(Knob earlier, List<LabelPart> now) {
        List<LabelPart> before = numbers;
        numbers = now;
        Optional<LabelPart> changed = changedAmong(now, before);
        if (scale.isEmpty()) {
            changed.flatMap(any -> changedAmong(before, now))
                    .ifPresent(was -> scale.put(earlier.at().x(), numberIn(was)));
        }
        Optional<LabelPart> last = shownNumber;
        shownNumber = changed.or(() -> now.stream()
                .filter(part -> last.filter(was -> isSame(was, part)).isPresent())
                .findFirst());
        shownNumber.ifPresent(part -> scale.put(knob.at().x(), numberIn(part)));
    }

    /** A number that merely went unread in the other view has not changed: that takes another in its line. */
    private static Optional<LabelPart> changedAmong(List<LabelPart> numbers, List<LabelPart> others) {
        List<LabelPart> gone = others.stream()
                .filter(other -> numbers.stream().noneMatch(part -> isSame(other, part)))
                .toList();
        return numbers.stream()
                .filter(part -> others.stream().noneMatch(other -> isSame(other, part)))
                .filter(part -> gone.stream().anyMatch(other -> shareLine(other, part)))
                .findFirst();
    }

    private List<LabelPart> numbersIn(View view) {
        return view.getElementsList().stream()
                .filter(row -> !row.getCovered() && !row.getFolded())
                .flatMap(row -> LabelPart.matching(DialValue.NUMBER, row).stream())
                .filter(part -> new DialValue(part.text()).number().isPresent() && distanceTo(part) < NUMBER_REACH)
                .sorted(Comparator.comparingDouble(this::distanceTo))
                .toList();
    }

    private double distanceTo(LabelPart part) {
        return Math.abs(part.box().centre().y() - knob.at().y());
    }

    private static boolean isSame(LabelPart one, LabelPart other) {
        return numberIn(one) == numberIn(other) && one.box().overlaps(other.box());
    }

    private static boolean shareLine(LabelPart one, LabelPart other) {
        return Math.abs(one.box().centre().y() - other.box().centre().y())
                < one.box().height();
    }

    private static double numberIn(LabelPart part) {
        return new DialValue(part.text()).number().orElseThrow();
    }
}
