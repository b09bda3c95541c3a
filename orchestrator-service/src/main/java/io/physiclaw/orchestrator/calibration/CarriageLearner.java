package io.physiclaw.orchestrator.calibration;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.CellMask;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.VisionClient;
import io.physiclaw.proto.vision.Look;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Builds the machine's silhouettes from pictures of it at many stops.
 *
 * @param viewport the part of the display that the page can make white or black
 */
public record CarriageLearner(VisionClient vision, GlassProjection projection, PageRect viewport) {
    private static final double SILHOUETTE_CELLS_PER_MM = 2;
    private static final double BLUR_MM = 1;

    public record Stop(PagePoint tip, Frame onWhite, Frame onBlack) {}

    /** A stop's moving edges, whose heights are not known yet. */
    public record Tracing(PagePoint tip, Look edges, Silhouette silhouette) {}

    /** @param elsewhere tells which edges stand still */
    public Tracing trace(Stop stop, Stop elsewhere) {
        Look edges = vision.traceCarriage(
                stop.onWhite,
                stop.onBlack,
                elsewhere.onWhite,
                elsewhere.onBlack,
                projection.mesh(projection.square(stop.tip, CarriageFinder.LOOK_REACH_MM)));
        return new Tracing(stop.tip, edges, silhouette(stop));
    }

    public List<CarriageView> views(List<Tracing> tracings) {
        List<Look> solid = vision.learnCarriage(
                Lists.transform(tracings, tracing -> projection.placed(tracing.edges, tracing.tip, viewport.centre())));
        return IntStream.range(0, tracings.size())
                .mapToObj(i -> new CarriageView(
                        tracings.get(i).tip,
                        part(solid.get(i), false),
                        part(solid.get(i), true),
                        tracings.get(i).silhouette))
                .toList();
    }

    private static Optional<StoredTemplate> part(Look both, boolean outline) {
        return StoredTemplate.of(Look.newBuilder()
                .addAllEdges(both.getEdgesList().stream()
                        .filter(edge -> edge.getOutline() == outline)
                        .toList())
                .build());
    }

    private Silhouette silhouette(Stop stop) {
        PageRect area = viewport.grownBy(-BLUR_MM * projection.pixelsPerMm());
        CellMask mask = vision.findSilhouette(
                stop.onWhite,
                stop.onBlack,
                CameraMesh.over(area, projection.camera(), SILHOUETTE_CELLS_PER_MM / projection.pixelsPerMm()));
        var cells = new BitSet();
        for (int at = 0; at < mask.cells().size(); at++) {
            cells.set(at, mask.cells().byteAt(at) != 0);
        }
        return Silhouette.of(area, mask.columns(), mask.cells().size() / mask.columns(), cells);
    }
}
