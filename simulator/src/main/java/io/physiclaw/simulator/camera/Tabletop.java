package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.Placement;
import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** The desk and the lit phone, as the camera would see them with no carriage in the way. */
final class Tabletop {
    static final int PIXELS_PER_POINT = 2;

    private final Rectangle screenRegion;
    private final BufferedImage display;
    private final Mat displayPixels;
    private final Mat sourcePixel;
    private final Mat sourceFraction;
    private final Mat unlit;
    private final Mat brightestGlow;
    private final Mat glow;
    private final Mat screen;
    private final Mat frame;

    Tabletop(Mats mats, PhoneOnTable phone, Projection projection, Lighting lighting, Dice dice) {
        Placement placement = phone.placement();
        double width = placement.widthMm();
        double height = placement.heightMm();
        var upright = new RoundRectangle2D.Double(-width / 2, -height / 2, width, height, 0, 0);
        screenRegion =
                Mats.grown(projection.outline(upright, placement.transform(), 0).getBounds(), 2);
        display = new BufferedImage(
                (int) Math.round(width / phone.mmPerPoint() * PIXELS_PER_POINT),
                (int) Math.round(height / phone.mmPerPoint() * PIXELS_PER_POINT),
                BufferedImage.TYPE_3BYTE_BGR);
        displayPixels = mats.colour(display.getWidth(), display.getHeight());
        sourcePixel = mats.empty();
        sourceFraction = mats.empty();
        mapFrameToDisplay(placement, projection);

        frame = mats.colour(Optics.WIDTH, Optics.HEIGHT);
        Backdrop.draw(frame, phone, projection, lighting, dice);
        screen = mats.part(frame, screenRegion);
        unlit = mats.own(screen.clone());
        glow = mats.empty();
        // Light adds linearly but levels do not, so a reflection lifts black far more than white.
        brightestGlow = mats.empty();
        unlit.convertTo(brightestGlow, CvType.CV_8UC3, -0.85, lighting.whiteLevel() - 0.15 * lighting.blackLevel());
    }

    Mat frame() {
        return frame;
    }

    /** Returns the part of the frame that this changed. */
    Rectangle show(Painting painting) {
        Mats.draw(display, graphics -> {
            graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
            painting.paint(graphics);
        });
        displayPixels.put(0, 0, Mats.bytesOf(display));
        Imgproc.remap(displayPixels, glow, sourcePixel, sourceFraction, Imgproc.INTER_LINEAR);
        Core.multiply(glow, brightestGlow, glow, 1 / 255.0);
        Core.add(unlit, glow, screen);
        return screenRegion;
    }

    private void mapFrameToDisplay(Placement placement, Projection projection) {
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
