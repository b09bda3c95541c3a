package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.orchestrator.rig.VisionClient;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.Mask;
import io.physiclaw.proto.vision.PlacedLooks;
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
        PlacedLooks.Builder traced = PlacedLooks.newBuilder();
        tracings.forEach(tracing -> traced.addLooks(projection.placed(tracing.edges, tracing.tip, viewport.centre())));
        PlacedLooks solid = vision.learnCarriage(traced.build());
        return IntStream.range(0, tracings.size())
                .mapToObj(i -> new CarriageView(
                        tracings.get(i).tip,
                        part(solid.getLooks(i).getLook(), false),
                        part(solid.getLooks(i).getLook(), true),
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
        Mask mask = vision.findSilhouette(
                stop.onWhite,
                stop.onBlack,
                Meshes.over(area, projection.camera(), SILHOUETTE_CELLS_PER_MM / projection.pixelsPerMm()));
        var cells = new BitSet();
        for (int at = 0; at < mask.getCells().size(); at++) {
            cells.set(at, mask.getCells().byteAt(at) != 0);
        }
        return Silhouette.of(area, mask.getColumns(), mask.getCells().size() / mask.getColumns(), cells);
    }
}
