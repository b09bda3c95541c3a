package io.physiclaw.benchmarks.campaign.virtual;

import com.google.common.primitives.Ints;
import io.physiclaw.proto.vision.Mesh;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.util.Optional;

/** Finds a camera pixel in a mesh's own picture, as rectifying the frame would. */
final class Unwarping {
    private static final int STEPS = 6;

    private Unwarping() {}

    /** From the mesh's centre, in its pixels. Empty if the pixel lies outside it. */
    static Optional<Point2D> offsetOf(Point2D pixel, Mesh mesh) {
        int lastColumn = mesh.getColumns() - 1;
        int lastRow = mesh.getRows() - 1;
        var node = new Point2D.Double(lastColumn / 2.0, lastRow / 2.0);
        for (int step = 0; step < STEPS; step++) {
            int column = Ints.constrainToRange((int) node.x, 0, lastColumn - 1);
            int row = Ints.constrainToRange((int) node.y, 0, lastRow - 1);
            try {
                cell(mesh, column, row).inverseTransform(pixel, node);
            } catch (NoninvertibleTransformException e) {
                throw new IllegalArgumentException("The mesh is folded", e);
            }
            node.setLocation(node.x + column, node.y + row);
        }
        double across = node.x / lastColumn - 0.5;
        double down = node.y / lastRow - 0.5;
        return Math.max(Math.abs(across), Math.abs(down)) <= 0.5
                ? Optional.of(new Point2D.Double(across * mesh.getWidthPx(), down * mesh.getHeightPx()))
                : Optional.empty();
    }

    private static AffineTransform cell(Mesh mesh, int column, int row) {
        int corner = row * mesh.getColumns() + column;
        int below = corner + mesh.getColumns();
        return new AffineTransform(
                mesh.getXPx(corner + 1) - mesh.getXPx(corner),
                mesh.getYPx(corner + 1) - mesh.getYPx(corner),
                mesh.getXPx(below) - mesh.getXPx(corner),
                mesh.getYPx(below) - mesh.getYPx(corner),
                mesh.getXPx(corner),
                mesh.getYPx(corner));
    }
}
