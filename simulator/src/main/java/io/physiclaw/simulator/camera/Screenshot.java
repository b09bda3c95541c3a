package io.physiclaw.simulator.camera;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.world.Painting;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Size;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** A picture stretched over the whole screen. */
public record Screenshot(BufferedImage image, int widthPt, int heightPt) implements Painting {
    private static final long MOST_PIXELS = 50_000_000;
    private static final int MOST_ROWS = 20_000;
    private static final String UNREADABLE = "The body is not a readable PNG or JPEG. Send the file's raw bytes.";

    public static Screenshot decode(byte[] file, int widthPt, int heightPt) {
        checkHeader(file);
        try (var mats = new Mats()) {
            Mat picture = mats.own(Imgcodecs.imdecode(mats.own(new MatOfByte(file)), Imgcodecs.IMREAD_COLOR));
            if (picture.empty()) {
                throw new Problem(UNREADABLE);
            }
            int width = widthPt * Tabletop.PIXELS_PER_POINT;
            int height = heightPt * Tabletop.PIXELS_PER_POINT;
            // One axis may shrink while the other grows.
            resize(picture, width, picture.rows());
            resize(picture, width, height);
            return new Screenshot(Mats.toImage(picture), widthPt, heightPt);
        }
    }

    @Override
    public void paint(Graphics2D graphics) {
        graphics.drawImage(image, 0, 0, widthPt, heightPt, null);
    }

    private static void resize(Mat picture, int width, int height) {
        boolean shrinking = width < picture.cols() || height < picture.rows();
        Imgproc.resize(
                picture, picture, new Size(width, height), 0, 0, shrinking ? Imgproc.INTER_AREA : Imgproc.INTER_CUBIC);
    }

    private static void checkHeader(byte[] file) {
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            var readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new Problem(UNREADABLE);
            }
            ImageReader reader = readers.next();
            reader.setInput(input);
            long width = reader.getWidth(0);
            long height = reader.getHeight(0);
            reader.dispose();
            if (width * height > MOST_PIXELS || height > MOST_ROWS) {
                throw new Problem("The picture is %d x %d. The limits are 50 megapixels and %d rows."
                        .formatted(width, height, MOST_ROWS));
            }
        } catch (IOException e) {
            throw new Problem(UNREADABLE, e);
        }
    }
}
