package io.physiclaw.orchestrator.rig;

import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.CameraPixel;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.proto.vision.Mesh;

/**
 * A part of the glass, and the size in which vision-service is to cut it out of a frame. It is sent as a grid of camera
 * pixels, so that the service needs no model of the camera.
 */
public record CameraMesh(PageRect area, CameraMap map, int widthPx, int heightPx) {
    private static final int COLUMNS = 17;
    private static final int ROWS = 33;

    public static CameraMesh over(PageRect area, CameraMap map) {
        return over(area, map, map.resolutionAt(area.centre()));
    }

    /** @param resolution the mesh's pixels for each CSS pixel */
    public static CameraMesh over(PageRect area, CameraMap map, double resolution) {
        return new CameraMesh(
                area, map, (int) Math.round(area.width() * resolution), (int) Math.round(area.height() * resolution));
    }

    Mesh message() {
        Mesh.Builder mesh = Mesh.newBuilder()
                .setColumns(COLUMNS)
                .setRows(ROWS)
                .setWidthPx(widthPx)
                .setHeightPx(heightPx);
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                CameraPixel node = map.toPixel(area.at(column / (COLUMNS - 1.0), row / (ROWS - 1.0)));
                mesh.addXPx((float) node.x()).addYPx((float) node.y());
            }
        }
        return mesh.build();
    }
}
