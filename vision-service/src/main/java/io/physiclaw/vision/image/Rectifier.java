package io.physiclaw.vision.image;

import com.google.common.primitives.Floats;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Cuts a mesh's rectangle out of frames, upright and undistorted. */
public final class Rectifier implements AutoCloseable {
    private final Mats tables = new Mats();
    private final Mat wholePixels = tables.empty();
    private final Mat fractions = tables.empty();

    public Rectifier(Mesh mesh) {
        try (var mats = new Mats()) {
            Imgproc.convertMaps(
                    perPixel(mats, mesh, mesh.xPx()),
                    perPixel(mats, mesh, mesh.yPx()),
                    wholePixels,
                    fractions,
                    CvType.CV_16SC2);
        }
    }

    /** What lies outside the frame is black. */
    public Mat rectify(Mats mats, Mat frame) {
        return rectify(mats, frame, 0);
    }

    public Mat rectify(Mats mats, Mat frame, double outsideFrame) {
        return mats.from(out -> Imgproc.remap(
                frame,
                out,
                wholePixels,
                fractions,
                Imgproc.INTER_LINEAR,
                Core.BORDER_CONSTANT,
                Scalar.all(outsideFrame)));
    }

    @Override
    public void close() {
        tables.close();
    }

    // OpenCV's resize would put the outer nodes half a cell inside the edges.
    private static Mat perPixel(Mats mats, Mesh mesh, List<Float> coordinates) {
        float[] nodes = Floats.toArray(coordinates);
        Mat table = mats.own(new Mat(mesh.heightPx(), mesh.widthPx(), CvType.CV_32F));
        var crossings = new float[mesh.columns()];
        var line = new float[mesh.widthPx()];
        double columnsPerPixel = (mesh.columns() - 1.0) / mesh.widthPx();
        for (int y = 0; y < mesh.heightPx(); y++) {
            double row = (y + 0.5) * (mesh.rows() - 1) / mesh.heightPx();
            for (int column = 0; column < crossings.length; column++) {
                int above = ((int) row) * mesh.columns() + column;
                crossings[column] = between(nodes[above], nodes[above + mesh.columns()], row - (int) row);
            }
            for (int x = 0; x < line.length; x++) {
                double column = (x + 0.5) * columnsPerPixel;
                line[x] = between(crossings[(int) column], crossings[(int) column + 1], column - (int) column);
            }
            table.put(y, 0, line);
        }
        return table;
    }

    private static float between(float from, float to, double share) {
        return (float) (from + (to - from) * share);
    }
}
