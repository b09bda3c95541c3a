package io.physiclaw.simulator.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Suppliers;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;

/** The part of the screen that the machine hides from the camera, blur and shadows apart. */
public final class Hidden {
    private static final double CELL_MM = 0.2;
    private static final double FLATNESS_PX = 0.5;

    private final Placement screen;
    private final int columns;
    private final int rows;
    private final Supplier<byte[]> cells;

    private Hidden(CameraFlaws camera, Pose pose, Placement screen) {
        this.screen = screen;
        columns = (int) (screen.widthMm() / CELL_MM);
        rows = (int) (screen.heightMm() / CELL_MM);
        cells = Suppliers.memoize(() -> cover(camera, pose));
    }

    public static Hidden by(CameraFlaws camera, Pose pose, Placement screen) {
        return new Hidden(camera, pose, screen);
    }

    @JsonProperty
    public double areaMm2() {
        long covered = 0;
        for (byte cell : cells.get()) {
            covered += Byte.toUnsignedInt(cell);
        }
        return covered / 255.0 / (columns * rows) * screen.widthMm() * screen.heightMm();
    }

    /** False off the screen. */
    public boolean contains(Fraction place) {
        int column = Math.min(columns - 1, (int) (place.x() * columns));
        int row = Math.min(rows - 1, (int) (place.y() * rows));
        return place.onScreen() && Byte.toUnsignedInt(cells.get()[row * columns + column]) > 127;
    }

    private byte[] cover(CameraFlaws camera, Pose pose) {
        var projection = new Projection(camera.optics());
        var mask = new BufferedImage(columns, rows, BufferedImage.TYPE_BYTE_GRAY);
        Mats.draw(
                mask,
                graphics -> camera.machine().outlinesAt(pose, projection).stream()
                        .filter(outline -> outline.getBounds().intersects(Mats.FRAME))
                        .forEach(outline -> graphics.fill(onScreen(outline, projection))));
        return Mats.bytesOf(mask);
    }

    private Shape onScreen(Shape inFrame, Projection projection) {
        var outline = new Path2D.Double();
        var pixel = new double[6];
        for (PathIterator path = inFrame.getPathIterator(null, FLATNESS_PX); !path.isDone(); path.next()) {
            int segment = path.currentSegment(pixel);
            Fraction place = screen.toScreen(projection.toTable(pixel[0], pixel[1]));
            if (segment == PathIterator.SEG_MOVETO) {
                outline.moveTo(place.x() * columns, place.y() * rows);
            } else if (segment == PathIterator.SEG_LINETO) {
                outline.lineTo(place.x() * columns, place.y() * rows);
            }
        }
        return outline;
    }
}
