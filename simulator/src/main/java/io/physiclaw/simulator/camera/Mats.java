package io.physiclaw.simulator.camera;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nu.pattern.OpenCV;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/** Owns OpenCV images, which are native memory, and releases them together. */
final class Mats implements AutoCloseable {
    static final Rectangle FRAME = new Rectangle(Optics.WIDTH, Optics.HEIGHT);

    static {
        OpenCV.loadLocally();
        // The services need the other cores.
        Core.setNumThreads(1);
    }

    private final List<Mat> owned = new ArrayList<>();

    <T extends Mat> T own(T mat) {
        owned.add(mat);
        return mat;
    }

    Mat empty() {
        return own(new Mat());
    }

    Mat colour(int width, int height) {
        return own(new Mat(height, width, CvType.CV_8UC3));
    }

    /** Shares its pixels with the whole. */
    Mat part(Mat whole, Rectangle region) {
        return own(whole.submat(new Rect(region.x, region.y, region.width, region.height)));
    }

    /** Lets Java2D draw over an image. */
    static void drawOn(Mat mat, Consumer<Graphics2D> drawing) {
        BufferedImage image = toImage(mat);
        draw(image, drawing);
        mat.put(0, 0, bytesOf(image));
    }

    static void draw(BufferedImage image, Consumer<Graphics2D> drawing) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        drawing.accept(graphics);
        graphics.dispose();
    }

    static BufferedImage toImage(Mat mat) {
        var image = new BufferedImage(mat.cols(), mat.rows(), BufferedImage.TYPE_3BYTE_BGR);
        mat.get(0, 0, bytesOf(image));
        return image;
    }

    static byte[] bytesOf(BufferedImage image) {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    static Rectangle grown(Rectangle region, int pixels) {
        var grown = new Rectangle(region);
        grown.grow(pixels, pixels);
        return grown.intersection(FRAME);
    }

    static Rectangle relative(Rectangle region, Rectangle origin) {
        return new Rectangle(region.x - origin.x, region.y - origin.y, region.width, region.height);
    }

    @Override
    public void close() {
        owned.forEach(Mat::release);
    }
}
