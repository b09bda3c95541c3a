package io.physiclaw.orchestrator.rig;

import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.CameraPixel;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.proto.vision.Mesh;

/** Tells vision-service where a part of the glass is, so that it needs no model of the camera. */
public final class Meshes {
    private static final int COLUMNS = 17;
    private static final int ROWS = 33;

    private Meshes() {}

    public static Mesh over(PageRect area, CameraMap map) {
        return over(area, map, map.resolutionAt(area.centre()));
    }

    /** @param resolution the mesh's pixels for each CSS pixel */
    public static Mesh over(PageRect area, CameraMap map, double resolution) {
        Mesh.Builder mesh = Mesh.newBuilder()
                .setColumns(COLUMNS)
                .setRows(ROWS)
                .setWidthPx((int) Math.round(area.width() * resolution))
                .setHeightPx((int) Math.round(area.height() * resolution));
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                CameraPixel node = map.toPixel(area.at(column / (COLUMNS - 1.0), row / (ROWS - 1.0)));
                mesh.addXPx((float) node.x()).addYPx((float) node.y());
            }
        }
        return mesh.build();
    }
}
