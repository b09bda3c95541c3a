package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.Placement;
import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** The desk and the lit phone, as the camera would see them with no carriage in the way. */
final class Tabletop {
    static final int PIXELS_PER_POINT = 2;

    private final Placement placement;
    private final Projection projection;
    private final Lighting lighting;
    private final Rectangle screenRegion;
    private final BufferedImage display;
    private final byte[] shown;
    private final Mat displayPixels;
    private final Mat sourcePixel;
    private final Mat sourceFraction;
    private final Mat unlit;
    private final Mat brightestGlow;
    private final Mat backdrop;
    private final Mat frame;

    Tabletop(Mats mats, PhoneOnTable phone, Projection projection, Lighting lighting, MachineImage machine, Dice dice) {
        this.projection = projection;
        this.lighting = lighting;
        placement = phone.placement();
        double width = placement.widthMm();
        double height = placement.heightMm();
        display = new BufferedImage(
                (int) Math.round(width / phone.mmPerPoint() * PIXELS_PER_POINT),
                (int) Math.round(height / phone.mmPerPoint() * PIXELS_PER_POINT),
                BufferedImage.TYPE_3BYTE_BGR);
        screenRegion = seenAs(new Rectangle(display.getWidth(), display.getHeight()));
        shown = Mats.bytesOf(display).clone();
        displayPixels = mats.colour(display.getWidth(), display.getHeight());
        displayPixels.put(0, 0, shown);
        sourcePixel = mats.empty();
        sourceFraction = mats.empty();
        mapFrameToDisplay();

        backdrop = mats.colour(Optics.WIDTH, Optics.HEIGHT);
        machine.drawGround(backdrop, dice);
        Backdrop.draw(backdrop, phone, projection, lighting, dice);
        frame = mats.colour(Optics.WIDTH, Optics.HEIGHT);
        unlit = mats.empty();
        brightestGlow = mats.empty();
    }

    Mat frame() {
        return frame;
    }

    double screenLevel() {
        return Core.mean(displayPixels).val[1];
    }

    /** Changes the whole frame. It must come before the first painting. */
    void relight(double daylight, Sheen sheen) {
        backdrop.convertTo(frame, -1, daylight);
        sheen.reflectIn(frame, placement, projection);
        try (var mats = new Mats()) {
            mats.part(frame, screenRegion).copyTo(unlit);
        }
        // Light adds linearly but levels do not, so a reflection lifts black far more than white.
        unlit.convertTo(brightestGlow, CvType.CV_8UC3, -0.85, lighting.whiteLevel() - 0.15 * lighting.blackLevel());
        sheen.fringe(brightestGlow);
        glow(screenRegion);
    }

    /** Returns the part of the frame that this changed, which for a cursor or a key is small. */
    Optional<Rectangle> show(Painting painting) {
        Mats.draw(display, graphics -> {
            graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
            painting.paint(graphics);
        });
        Optional<Rectangle> changed = changedRows()
                .map(rows -> seenAs(rows).intersection(screenRegion))
                .filter(region -> !region.isEmpty());
        System.arraycopy(Mats.bytesOf(display), 0, shown, 0, shown.length);
        displayPixels.put(0, 0, shown);
        changed.ifPresent(this::glow);
        return changed;
    }

    private Optional<Rectangle> changedRows() {
        byte[] drawn = Mats.bytesOf(display);
        int stride = 3 * display.getWidth();
        return IntStream.range(0, display.getHeight())
                .filter(y -> !Arrays.equals(drawn, y * stride, (y + 1) * stride, shown, y * stride, (y + 1) * stride))
                .mapToObj(y -> new Rectangle(0, y, display.getWidth(), 1))
                .reduce(Rectangle::union);
    }

    private Rectangle seenAs(Rectangle rows) {
        double mmPerRow = placement.heightMm() / display.getHeight();
        var band = new RoundRectangle2D.Double(
                -placement.widthMm() / 2,
                rows.y * mmPerRow - placement.heightMm() / 2,
                placement.widthMm(),
                rows.height * mmPerRow,
                0,
                0);
        return Mats.grown(projection.outline(band, placement.transform(), 0).getBounds(), 2);
    }

    private void glow(Rectangle inFrame) {
        var inScreen = new Rectangle(inFrame);
        inScreen.translate(-screenRegion.x, -screenRegion.y);
        try (var mats = new Mats()) {
            Mat glow = mats.empty();
            Imgproc.remap(
                    displayPixels,
                    glow,
                    mats.part(sourcePixel, inScreen),
                    mats.part(sourceFraction, inScreen),
                    Imgproc.INTER_LINEAR);
            Core.multiply(glow, mats.part(brightestGlow, inScreen), glow, 1 / 255.0);
            Core.add(mats.part(unlit, inScreen), glow, mats.part(frame, inFrame));
        }
    }

    private void mapFrameToDisplay() {
        var sources = new float[2 * screenRegion.width * screenRegion.height];
        int next = 0;
        for (int y = screenRegion.y; y < screenRegion.getMaxY(); y++) {
            for (int x = screenRegion.x; x < screenRegion.getMaxX(); x++) {
                // OpenCV puts whole coordinates at the centres of pixels.
                Fraction place = placement.toScreen(projection.toTable(x + 0.5, y + 0.5));
                sources[next++] = (float) (place.x() * display.getWidth() - 0.5);
                sources[next++] = (float) (place.y() * display.getHeight() - 0.5);
            }
        }
        try (var mats = new Mats()) {
            Mat map = mats.own(new Mat(screenRegion.height, screenRegion.width, CvType.CV_32FC2));
            map.put(0, 0, sources);
            Imgproc.convertMaps(map, mats.empty(), sourcePixel, sourceFraction, CvType.CV_16SC2);
        }
    }
}
