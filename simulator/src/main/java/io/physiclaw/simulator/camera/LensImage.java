package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** The picture that falls on the sensor. Only what has moved is redrawn. */
final class LensImage {
    private static final int BLUR_REACH_PX = 3;

    private final CameraFlaws flaws;
    private final Projection projection;
    private final Tabletop tabletop;
    private final Mat transmission;
    private final Mat pixels;
    private @Nullable Sight drawn;
    private Sheen drawnSheen = Sheen.NONE;
    private Rectangle carriageRegion = Mats.FRAME;

    LensImage(Mats mats, CameraFlaws flaws, PhoneOnTable phone, Dice dice) {
        this.flaws = flaws;
        projection = new Projection(flaws.optics());
        tabletop = new Tabletop(mats, phone, projection, flaws.lighting(), dice);
        transmission = transmission(mats, flaws.lighting());
        pixels = mats.colour(Optics.WIDTH, Optics.HEIGHT);
    }

    Mat pixels() {
        return pixels;
    }

    double screenLevel() {
        return tabletop.screenLevel();
    }

    /** Returns the part that changed, if any did. */
    Optional<Rectangle> update(Sight sight, Sheen sheen) {
        if (sight.equals(drawn) && sheen.equals(drawnSheen)) {
            return Optional.empty();
        }
        List<CarriageLook.Part> carriage = flaws.carriage().partsAt(sight.tip(), projection);
        var changed = new Rectangle(0, 0, -1, -1);
        if (drawn == null || drawn.daylight() != sight.daylight() || !sheen.equals(drawnSheen)) {
            tabletop.relight(sight.daylight(), sheen);
            changed.add(Mats.FRAME);
        }
        if (drawn == null || !drawn.screen().equals(sight.screen())) {
            tabletop.show(sight.screen()).ifPresent(changed::add);
        }
        if (drawn == null || !drawn.tip().equals(sight.tip())) {
            changed.add(carriageRegion);
            carriageRegion = regionOf(carriage);
            changed.add(carriageRegion);
        }
        drawn = sight;
        drawnSheen = sheen;
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        Rectangle blurred = Mats.grown(changed, BLUR_REACH_PX);
        redraw(blurred, carriage, sight.daylight());
        return Optional.of(blurred);
    }

    private void redraw(Rectangle region, List<CarriageLook.Part> carriage, double daylight) {
        Rectangle source = Mats.grown(region, BLUR_REACH_PX);
        try (var mats = new Mats()) {
            Mat patch = mats.own(mats.part(tabletop.frame(), source).clone());
            Rectangle covered = source.intersection(carriageRegion);
            if (!covered.isEmpty()) {
                Mats.drawOn(mats.part(patch, relative(covered, source)), graphics -> {
                    graphics.translate(-covered.x, -covered.y);
                    for (CarriageLook.Part part : carriage) {
                        graphics.setColor(flaws.lighting().lit(part.color(), daylight));
                        graphics.fill(part.outline());
                    }
                });
            }
            Core.multiply(patch, mats.part(transmission, source), patch, 1 / 255.0);
            Mat soft = mats.empty();
            int kernel = 2 * BLUR_REACH_PX + 1;
            Imgproc.GaussianBlur(
                    patch, soft, new Size(kernel, kernel), flaws.lighting().blurPx());
            mats.part(soft, relative(region, source)).copyTo(mats.part(pixels, region));
        }
    }

    /** Out of view it has a negative size, which adds nothing to a union. */
    private static Rectangle regionOf(List<CarriageLook.Part> carriage) {
        var region = new Rectangle(0, 0, -1, -1);
        carriage.forEach(part -> region.add(part.outline().getBounds()));
        return region.intersection(Mats.FRAME);
    }

    private static Rectangle relative(Rectangle region, Rectangle origin) {
        return new Rectangle(region.x - origin.x, region.y - origin.y, region.width, region.height);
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
