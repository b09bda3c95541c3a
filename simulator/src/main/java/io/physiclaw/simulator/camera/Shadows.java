package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.world.Placement;
import java.awt.Color;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** The soft shadows of solids on one plane, as a darkness from 0 to 255 for each pixel of a {@link Layer}. */
final class Shadows {
    private static final int COARSENESS = 12;
    /** A screen makes its own light, and its glass scatters little of the room's. */
    private static final float SHARE_ON_SCREEN = 0.025f;

    /** A shadow's fringe is lost in the noise, and would widen what has to be redrawn. */
    private static final double FAINTEST = 4;

    private final Lamp lamp;
    private final Projection projection;
    private final byte[] screenMask;
    private final byte[] darkness = new byte[Layer.WIDTH * Layer.HEIGHT];

    Shadows(Lamp lamp, Placement screen, Projection projection) {
        this.lamp = lamp;
        this.projection = projection;
        var mask = new BufferedImage(Layer.WIDTH, Layer.HEIGHT, BufferedImage.TYPE_BYTE_GRAY);
        Mats.draw(mask, graphics -> {
            graphics.fillRect(0, 0, Layer.WIDTH, Layer.HEIGHT);
            graphics.scale(0.5, 0.5);
            graphics.setColor(new Color(SHARE_ON_SCREEN, SHARE_ON_SCREEN, SHARE_ON_SCREEN));
            double width = screen.widthMm();
            double height = screen.heightMm();
            var glass = new RoundRectangle2D.Double(-width / 2, -height / 2, width, height, 8, 8);
            graphics.fill(projection.outline(glass, screen.transform(), 0));
        });
        screenMask = Mats.bytesOf(mask);
    }

    /** The array is reused by the next call. */
    byte[] aroundScreen(List<Solid> solids, double groundMm) {
        onBareGround(solids, groundMm);
        for (int i = 0; i < darkness.length; i++) {
            darkness[i] = (byte) (((darkness[i] & 0xFF) * (screenMask[i] & 0xFF)) >> 8);
        }
        return darkness;
    }

    byte[] onBareGround(List<Solid> solids, double groundMm) {
        var fromLamp = new Perspective(point -> projection.toPixel(lamp.shadowOf(point, groundMm)));
        var sharp =
                new BufferedImage(Optics.WIDTH / COARSENESS, Optics.HEIGHT / COARSENESS, BufferedImage.TYPE_BYTE_GRAY);
        Mats.draw(sharp, graphics -> {
            graphics.scale(1.0 / COARSENESS, 1.0 / COARSENESS);
            solids.forEach(solid -> graphics.fill(fromLamp.silhouette(solid)));
        });
        try (var mats = new Mats()) {
            Mat coarse = mats.own(new Mat(sharp.getHeight(), sharp.getWidth(), CvType.CV_8UC1));
            coarse.put(0, 0, Mats.bytesOf(sharp));
            double blur = lamp.softnessMm() * projection.pixelsPerMm() / COARSENESS;
            Imgproc.GaussianBlur(coarse, coarse, new Size(), blur, blur, Core.BORDER_REPLICATE);
            coarse.convertTo(coarse, -1, lamp.shadowDepth() + FAINTEST / 255, -FAINTEST);
            Mat fine = mats.empty();
            Imgproc.resize(coarse, fine, new Size(Layer.WIDTH, Layer.HEIGHT));
            fine.get(0, 0, darkness);
        }
        return darkness;
    }
}
