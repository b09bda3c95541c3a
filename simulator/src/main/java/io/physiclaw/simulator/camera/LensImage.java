package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** The picture that falls on the sensor. Only what has moved is redrawn. */
final class LensImage {
    static final int BLUR_REACH_PX = 3;

    private final CameraFlaws flaws;
    private final MachineImage machine;
    private final Tabletop tabletop;
    private final Mat transmission;
    private final Mat pixels;
    private @Nullable Sight drawn;
    private Sheen drawnSheen = Sheen.NONE;

    LensImage(Mats mats, CameraFlaws flaws, PhoneOnTable phone, Dice dice) {
        this.flaws = flaws;
        var projection = new Projection(flaws.optics());
        machine = MachineImage.of(flaws, phone.placement(), projection);
        tabletop = new Tabletop(mats, phone, projection, flaws.lighting(), machine, dice);
        transmission = transmission(mats, flaws.lighting());
        pixels = mats.colour(Optics.WIDTH, Optics.HEIGHT);
    }

    Mat pixels() {
        return pixels;
    }

    double screenLevel() {
        return tabletop.screenLevel();
    }

    /** Returns the parts that changed. */
    Damage update(Sight sight, Sheen sheen) {
        var changed = new Damage();
        if (drawn == null || drawn.daylight() != sight.daylight() || !sheen.equals(drawnSheen)) {
            tabletop.relight(sight.daylight(), sheen);
            changed.add(Mats.FRAME);
        }
        if (drawn == null || !drawn.screen().equals(sight.screen())) {
            tabletop.show(sight.screen()).ifPresent(region -> changed.add(Mats.grown(region, BLUR_REACH_PX)));
        }
        if (drawn == null
                || drawn.daylight() != sight.daylight()
                || !drawn.pose().equals(sight.pose())) {
            changed.add(machine.moveTo(sight.pose(), sight.daylight()), 0);
        }
        drawn = sight;
        drawnSheen = sheen;
        changed.regions().forEach(this::redraw);
        return changed;
    }

    private void redraw(Rectangle region) {
        Rectangle source = Mats.grown(region, BLUR_REACH_PX);
        try (var mats = new Mats()) {
            Mat patch = mats.own(mats.part(tabletop.frame(), source).clone());
            machine.drawOn(patch, source);
            Core.multiply(patch, mats.part(transmission, source), patch, 1 / 255.0);
            Mat soft = mats.empty();
            int kernel = 2 * BLUR_REACH_PX + 1;
            Imgproc.GaussianBlur(
                    patch, soft, new Size(kernel, kernel), flaws.lighting().blurPx());
            mats.part(soft, Mats.relative(region, source)).copyTo(mats.part(pixels, region));
        }
    }

    /** Vignetting and the colour cast, as a level of 255 for light that passes whole. */
    private static Mat transmission(Mats mats, Lighting lighting) {
        int columns = 64;
        int rows = 36;
        double warmth = lighting.warmth();
        Mat coarse = mats.colour(columns, rows);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                double radius = Math.hypot(2 * x + 1 - columns, 2 * y + 1 - rows) / Math.hypot(columns, rows);
                double green = 255 * (1 - lighting.vignetting() * radius * radius) / (1 + Math.abs(warmth));
                coarse.put(y, x, green * (1 - warmth), green, green * (1 + warmth));
            }
        }
        Mat full = mats.empty();
        Imgproc.resize(coarse, full, new Size(Optics.WIDTH, Optics.HEIGHT));
        return full;
    }
}
