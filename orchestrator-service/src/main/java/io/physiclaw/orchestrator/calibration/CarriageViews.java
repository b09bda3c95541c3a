package io.physiclaw.orchestrator.calibration;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Suppliers;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.proto.vision.Look;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The machine as the camera saw it from place to place, with the hull that those views carve out. */
public final class CarriageViews {
    private static final int OUTLINES_TRIED = 3;

    private final List<CarriageView> all;
    private final int mostEdges;
    private final Supplier<VisualHull> hull;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public CarriageViews(List<CarriageView> all) {
        List<Look> looks = all.stream()
                .flatMap(view -> view.look().stream())
                .map(StoredTemplate::message)
                .toList();
        checkArgument(!looks.isEmpty(), "the carriage has no learned look");
        mostEdges = looks.stream().mapToInt(Look::getEdgesCount).max().orElseThrow();
        this.all = List.copyOf(all);
        hull = Suppliers.memoize(() -> new VisualHull(all));
    }

    @JsonValue
    List<CarriageView> all() {
        return all;
    }

    CarriageView nearestTo(PagePoint tip) {
        return Collections.min(
                all, Comparator.comparingDouble(view -> view.tip().distanceTo(tip)));
    }

    /** Near the screen's edges much of the outline lies off it, so a view from further in may have more to go by. */
    List<CarriageView> withOutlineNearestTo(PagePoint tip) {
        return all.stream()
                .filter(view -> view.outline().isPresent())
                .sorted(Comparator.comparingDouble(view -> view.tip().distanceTo(tip)))
                .limit(OUTLINES_TRIED)
                .toList();
    }

    int mostEdges() {
        return mostEdges;
    }

    VisualHull hull() {
        return hull.get();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CarriageViews views && all.equals(views.all);
    }

    @Override
    public int hashCode() {
        return all.hashCode();
    }
}
