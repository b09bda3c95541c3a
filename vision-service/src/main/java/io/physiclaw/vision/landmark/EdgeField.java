package io.physiclaw.vision.landmark;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/**
 * Which way the edges of a colour picture run. It keeps neither their contrast nor which side is brighter, so a thing
 * looks the same in any light and against any background that differs from it at all.
 */
public final class EdgeField {
    private static final double SOFTENING_PX = 0.8;
    /** In levels per pixel. A slope of this much counts as half an edge, and noise as much less. */
    private static final float FAINT_SLOPE = 1.5f;

    private static final double FAINTEST_EDGE = 0.55;
    private static final double SAME_EDGE = 0.75;
    private static final int BORDER_PX = 4;

    private final int width;
    private final int height;
    private final float[] cos;
    private final float[] sin;
    private final float[] slope;
    private final byte[] inSight;

    /** @param inSight a mask of the pixels that the camera saw */
    public EdgeField(Mat picture, Mat inSight) {
        width = picture.cols();
        height = picture.rows();
        try (var mats = new Mats()) {
            this.inSight = Pixels.bytes(Pixels.morphed(mats, inSight, Imgproc.MORPH_ERODE, 2 * BORDER_PX + 1));
            Mat soft = Pixels.blurred(mats, picture, SOFTENING_PX);
            short[] across = derivative(mats, soft, 1, 0);
            short[] down = derivative(mats, soft, 0, 1);
            cos = new float[width * height];
            sin = new float[width * height];
            slope = new float[width * height];
            for (int at = 0; at < slope.length; at++) {
                combineChannels(at, across, down);
            }
            Mat slopes = mats.own(new Mat(height, width, CvType.CV_32F));
            slopes.put(0, 0, slope);
            // Dividing by the steepest neighbour leaves a narrow ridge along strong and weak edges alike.
            float[] steepest = Pixels.values(Pixels.morphed(mats, slopes, Imgproc.MORPH_DILATE, 3));
            for (int at = 0; at < slope.length; at++) {
                float scale = this.inSight[at] == 0 ? 0 : 1 / (steepest[at] + FAINT_SLOPE);
                cos[at] *= scale;
                sin[at] *= scale;
            }
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The crests of the clear edges, placed from the picture's centre. */
    List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                int at = y * width + x;
                if (cos[at] * cos[at] + sin[at] * sin[at] >= FAINTEST_EDGE * FAINTEST_EDGE) {
                    crestAt(x, y).ifPresent(edges::add);
                }
            }
        }
        return edges;
    }

    /** Whether this picture has that edge of another, in the same place. */
    boolean shows(Edge edge) {
        int pixel = pixelAt(columnOf(edge), rowOf(edge));
        return pixel >= 0 && agreement(pixel, edge) >= SAME_EDGE * edge.weight();
    }

    int columnOf(Edge edge) {
        return Math.round(edge.x() + (width - 1) / 2f);
    }

    int rowOf(Edge edge) {
        return Math.round(edge.y() + (height - 1) / 2f);
    }

    /** The index of a pixel, or -1 if the camera did not see it. */
    int pixelAt(int x, int y) {
        return x < 0 || y < 0 || x >= width - 1 || y >= height - 1 || inSight[y * width + x] == 0 ? -1 : y * width + x;
    }

    /** Positive where the picture has an edge that runs like this one, and negative where it has one across it. */
    float agreement(int pixel, Edge edge) {
        return cos[pixel] * edge.cos() + sin[pixel] * edge.sin();
    }

    /** The same, some way from a pixel towards the next column and row. */
    double agreement(int pixel, double across, double down, Edge edge) {
        double upper = agreement(pixel, edge) * (1 - across) + agreement(pixel + 1, edge) * across;
        double lower = agreement(pixel + width, edge) * (1 - across) + agreement(pixel + width + 1, edge) * across;
        return upper * (1 - down) + lower * down;
    }

    private Optional<Edge> crestAt(int x, int y) {
        int at = y * width + x;
        double normal = Math.atan2(sin[at], cos[at]) / 2;
        int across = (int) Math.round(Math.cos(normal));
        int down = (int) Math.round(Math.sin(normal));
        float before = slope[at - down * width - across];
        float after = slope[at + down * width + across];
        if (slope[at] < before || slope[at] <= after) {
            return Optional.empty();
        }
        float summit = (after - before) / (2 * (2 * slope[at] - before - after));
        return Optional.of(new Edge(
                x + summit * across - (width - 1) / 2f,
                y + summit * down - (height - 1) / 2f,
                cos[at],
                sin[at],
                0,
                false));
    }

    /** Doubling the angles lets the channels add up even where one brightens as another darkens. */
    private void combineChannels(int at, short[] across, short[] down) {
        int doubledX = 0;
        int doubledY = 0;
        int energy = 0;
        for (int i = 3 * at; i < 3 * at + 3; i++) {
            doubledX += across[i] * across[i] - down[i] * down[i];
            doubledY += 2 * across[i] * down[i];
            energy += across[i] * across[i] + down[i] * down[i];
        }
        if (energy > 0) {
            // Sobel's kernel multiplies a slope by 8.
            slope[at] = (float) Math.sqrt(energy / 3f) / 8;
            cos[at] = slope[at] * doubledX / energy;
            sin[at] = slope[at] * doubledY / energy;
        }
    }

    private static short[] derivative(Mats mats, Mat picture, int across, int down) {
        var values = new short[(int) picture.total() * picture.channels()];
        mats.from(out -> Imgproc.Sobel(picture, out, CvType.CV_16S, across, down, 3, 1, 0, Core.BORDER_REPLICATE))
                .get(0, 0, values);
        return values;
    }
}
