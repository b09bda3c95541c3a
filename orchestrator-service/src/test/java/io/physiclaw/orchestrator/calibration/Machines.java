package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.proto.vision.Look;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Gives a calibration the views of a machine that a test describes. */
public final class Machines {
    private static final double BAR_PX = 80;

    private Machines() {}

    /** @param hides takes the tip's place, and a point of the page */
    public static Calibration surveyed(Calibration maps, BiPredicate<PagePoint, PagePoint> hides) {
        PageRect viewport = maps.display().grownBy(0, -BAR_PX);
        Optional<StoredTemplate> look = StoredTemplate.of(
                Look.newBuilder().addEdges(Look.Edge.getDefaultInstance()).build());
        List<CarriageView> views = SurveyRoute.over(maps).stops().stream()
                .map(tip -> new CarriageView(
                        tip,
                        look,
                        Optional.empty(),
                        Silhouette.of(viewport, 128, 205, point -> hides.test(tip, point))))
                .toList();
        return maps.with(new CarriageModel(new CarriageViews(views), maps.arm(), Shift.none(viewport.centre()), 0.1));
    }
}
