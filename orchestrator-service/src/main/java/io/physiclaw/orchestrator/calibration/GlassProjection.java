package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.PlacedLook;
import io.physiclaw.orchestrator.rig.VisionClient;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import java.util.List;

/**
 * The plane of the glass as the camera sees it. Whatever stands above the glass appears in it larger, and further out.
 *
 * @param pixelsPerMm in CSS pixels
 */
public record GlassProjection(CameraMap camera, PageRect display, double pixelsPerMm) {
    static final double MESH_PX_PER_MM = 4;

    /** What differs between a frame taken from here and one taken after the phone or the camera had moved. */
    public Change compare(VisionClient vision, Frame earlier, GlassProjection now, Frame later) {
        CameraMesh mesh = now.mesh(now.display);
        // A new calibration may have changed the scale a little.
        var then = new CameraMesh(display, camera, mesh.widthPx(), mesh.heightPx());
        return vision.compareBoldly(earlier, then, later, mesh);
    }

    /** The whole screen, at the camera's own resolution. */
    public CameraMesh screenMesh() {
        return CameraMesh.over(display, camera);
    }

    PageRect square(PagePoint centre, double reachMm) {
        return PageRect.around(centre, reachMm * pixelsPerMm, reachMm * pixelsPerMm);
    }

    /** Its sides are whole pixels of its mesh, so that every mesh has the same scale. */
    PageRect displayGrownBy(double marginMm) {
        PageRect area = display.grownBy(marginMm * pixelsPerMm);
        return PageRect.around(
                area.centre(),
                Math.round(area.width() * resolution() / 2) / resolution(),
                Math.round(area.height() * resolution() / 2) / resolution());
    }

    CameraMesh mesh(PageRect area) {
        return CameraMesh.over(area, camera, resolution());
    }

    /** @param origin where the look's was when it was learned */
    PlacedLook placed(Look look, PagePoint origin, PagePoint meshCentre) {
        return new PlacedLook(
                look, (origin.x() - meshCentre.x()) * resolution(), (origin.y() - meshCentre.y()) * resolution());
    }

    /** Where an edge appears once its look's origin has moved from where it was learned. */
    PagePoint placeOf(Look.Edge edge, PagePoint learnedAt, PagePoint origin) {
        return new PagePoint(
                origin.x() + edge.getXPx() / resolution() + edge.getParallax() * (origin.x() - learnedAt.x()),
                origin.y() + edge.getYPx() / resolution() + edge.getParallax() * (origin.y() - learnedAt.y()));
    }

    /** How far a match lies from the centre of the area searched. */
    Shift shiftOf(LookMatch match, PageRect area) {
        return new Shift(
                area.centre(), match.getTurnDegrees(), match.getXPx() / resolution(), match.getYPx() / resolution());
    }

    public static List<PageRect> regionsOf(Change change, PageRect whole) {
        return change.getRegionsList().stream()
                .map(ScreenBox::of)
                .map(whole::part)
                .toList();
    }

    private double resolution() {
        return MESH_PX_PER_MM / pixelsPerMm;
    }
}
