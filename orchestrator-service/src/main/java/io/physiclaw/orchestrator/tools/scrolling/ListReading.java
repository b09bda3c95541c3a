package io.physiclaw.orchestrator.tools.scrolling;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stitches overlapping views of a list together. Each stretch is taken from just one view, up to a seam between two
 * rows that the next view has too. So no row is doubled, none is read where an edge cuts it, and rows that really
 * repeat are kept.
 */
public final class ListReading {
    /** Between the middles of rows that are not on one line. */
    private static final double NARROWEST_SEAM = 0.012;

    /** Enough to tell the list's frame from its rows. */
    private static final int VIEWS_KEPT = 8;

    /**
     * @param hasGap two views shared no row, so some may lie between them unread
     * @param endsInDoubt the last move was cut short by the list's end, among rows too much alike to tell by how much
     */
    public record Part(List<List<Element>> lines, int linesBefore, boolean hasGap, boolean endsInDoubt) {}

    private final ScrollPane pane;
    private final List<View> views = new ArrayList<>();
    private final List<List<Element>> stretches = new ArrayList<>();

    /** The view that the next stretch is taken from. The last join waits, since the list's end may have cut it short. */
    private int current;

    private double seam = Double.NEGATIVE_INFINITY;
    private boolean hasGap;
    private int linesTaken;

    public ListReading(ScrollPane pane) {
        this.pane = pane;
    }

    /** Whether a reading that broke off can go on from this view. */
    public boolean goesOnIn(ScrollPane other, View view) {
        return pane.equals(other)
                && (Scroller.staysPut(pane, latest(), view)
                        || ListOverlap.of(pane.rowsIn(latest()), pane.rowsIn(view), pane)
                                .filter(overlap -> overlap.shift() > 0)
                                .isPresent());
    }

    public void add(View view) {
        if (!views.isEmpty() && Scroller.staysPut(pane, latest(), view)) {
            return;
        }
        if (current < views.size() - 1) {
            join(ListOverlap.afterDrag(
                    pane.strideIn(view), pane.rowsIn(views.get(current)), pane.rowsIn(latest()), pane));
        }
        views.add(view.toBuilder().clearAnnotatedJpeg().build());
    }

    /**
     * The lines that have not been taken yet, in the order that they have on the phone.
     *
     * @param ended if not, the rows of the last views are kept for the next part
     */
    public Part take(boolean ended) {
        boolean endsInDoubt = ended && finish();
        List<List<Element>> content = views.stream().map(pane::contentIn).toList();
        List<List<Element>> lines = (pane.sign() > 0 ? stretches : Lists.reverse(stretches))
                .stream()
                        .flatMap(rows ->
                                linesOf(rows.stream().filter(row -> !isOfFrame(row, content) && !isFixedIcon(row)))
                                        .stream())
                        .toList();
        var part = new Part(lines, linesTaken, hasGap, endsInDoubt);
        linesTaken += lines.size();
        stretches.clear();
        hasGap = false;
        int old = Math.max(0, views.size() - VIEWS_KEPT);
        views.subList(0, old).clear();
        current -= old;
        return part;
    }

    /** Returns whether the last join is in doubt. */
    private boolean finish() {
        boolean inDoubt = false;
        if (current < views.size() - 1) {
            List<Element> before = pane.rowsIn(views.get(current));
            List<Element> after = pane.rowsIn(latest());
            Optional<ListOverlap> overlap = ListOverlap.of(before, after, pane);
            inDoubt = overlap.filter(fit -> !fit.isCertain(before, after, pane)).isPresent();
            join(overlap);
        }
        stretches.add(stretchUpTo(Double.POSITIVE_INFINITY));
        return inDoubt;
    }

    private void join(Optional<ListOverlap> overlap) {
        double end = overlap.map(fit -> Math.max(seam, seamIn(fit, latest()))).orElse(Double.POSITIVE_INFINITY);
        stretches.add(stretchUpTo(end));
        seam = overlap.map(fit -> end - fit.shift()).orElse(Double.NEGATIVE_INFINITY);
        hasGap |= overlap.isEmpty();
        current++;
    }

    private List<Element> stretchUpTo(double end) {
        return pane.contentIn(views.get(current)).stream()
                .filter(row -> pane.along(row) >= seam && pane.along(row) < end)
                .toList();
    }

    private View latest() {
        return views.get(views.size() - 1);
    }

    /** In the space nearest to the middle of the shared rows. */
    private double seamIn(ListOverlap overlap, View next) {
        double[] shared =
                overlap.shared().stream().mapToDouble(pane::along).sorted().toArray();
        double middle = shared[shared.length / 2] - NARROWEST_SEAM / 2;
        double[] places = Stream.concat(
                        pane.contentIn(views.get(current)).stream().map(pane::along),
                        pane.contentIn(next).stream().map(row -> pane.along(row) + overlap.shift()))
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
        return IntStream.range(1, places.length)
                .filter(i -> places[i] - places[i - 1] >= NARROWEST_SEAM)
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.max(places[i - 1] - middle, middle - places[i])))
                .map(i -> (places[i - 1] + places[i]) / 2)
                .orElse(middle);
    }

    /** A title, a tab or a floating button keeps its place. A row that repeats may too, but is also seen elsewhere. */
    private boolean isOfFrame(Element row, List<List<Element>> content) {
        long inPlace = content.stream()
                .filter(rows -> ListOverlap.isIn(rows, row, 0, pane))
                .count();
        long anywhere = content.stream()
                .flatMap(List::stream)
                .filter(other -> ListOverlap.isSame(row, other, pane))
                .count();
        return inPlace > 1 && 2 * inPlace > views.size() && anywhere == inPlace;
    }

    /** A toolbar's icon that one view read as a character. */
    private boolean isFixedIcon(Element row) {
        ScreenPoint place = ScreenBox.of(row.getBox()).centre();
        long withIcon = views.stream()
                .filter(view -> view.getIconsList().stream()
                        .anyMatch(icon -> ScreenBox.of(icon.getBox()).contains(place)))
                .count();
        return row.getLabel().matches("\\D") && withIcon > 1 && 2 * withIcon > views.size();
    }

    /** In a carousel, what stands one above the other belongs together. */
    private List<List<Element>> linesOf(Stream<Element> rows) {
        return ScreenRow.inLines(rows, row -> pane.sign() * pane.along(row), pane::across, this::isBeside);
    }

    private boolean isBeside(Element one, Element other) {
        return Math.abs(pane.along(one) - pane.along(other)) < Math.max(length(one), length(other)) / 2;
    }

    private double length(Element row) {
        ScreenBox box = ScreenBox.of(row.getBox());
        return pane.isSideways() ? box.width() : box.height();
    }
}
