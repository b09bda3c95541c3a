package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Turns sights into JPEGs, taking a few patterns of noise in turn. A still scene costs no encoding. */
final class Sensor implements AutoCloseable {
    private static final int NOISE_PATTERNS = 3;
    private static final int NO_NOISE = 128;
    private static final Size FALLBACK_MODE = new Size(640, 480);
    private static final Rectangle FALLBACK_CROP = new Rectangle(240, 0, 1440, 1080);

    private final Mats owned = new Mats();
    private final LensImage image;
    private final List<Readout> readouts = new ArrayList<>();

    Sensor(CameraFlaws flaws, PhoneOnTable phone, Dice dice, Sight first) {
        image = new LensImage(owned, flaws, phone, dice);
        image.update(first);
        for (int i = 0; i < NOISE_PATTERNS; i++) {
            Mat noise = owned.colour(Optics.WIDTH, Optics.HEIGHT);
            Core.setRNGSeed(dice.whole(1, 1 << 30));
            Core.randn(owned.own(noise.reshape(1)), NO_NOISE, flaws.lighting().noiseLevel());
            readouts.add(new Readout(noise));
        }
    }

    byte[] expose(Sight sight) {
        return next(sight).jpeg();
    }

    /** The 4:3 mode to which webcams fall back, which crops the sides. */
    byte[] exposeAtLowResolution(Sight sight) {
        try (var mats = new Mats()) {
            Mat small = mats.empty();
            Imgproc.resize(next(sight).noisy(mats, FALLBACK_CROP), small, FALLBACK_MODE);
            return TiledJpeg.encode(small);
        }
    }

    @Override
    public void close() {
        owned.close();
    }

    private Readout next(Sight sight) {
        image.update(sight).ifPresent(changed -> readouts.forEach(readout -> readout.stale.add(changed)));
        Collections.rotate(readouts, 1);
        return readouts.get(0);
    }

    private final class Readout {
        private final Mat noise;
        private final TiledJpeg encoded;
        private final Rectangle stale = new Rectangle(0, 0, -1, -1);

        Readout(Mat noise) {
            this.noise = noise;
            try (var mats = new Mats()) {
                encoded = new TiledJpeg(noisy(mats, Mats.FRAME));
            }
        }

        byte[] jpeg() {
            if (!stale.isEmpty()) {
                try (var mats = new Mats()) {
                    Rectangle tiles = TiledJpeg.wholeTilesAround(stale);
                    encoded.replace(tiles, noisy(mats, tiles));
                }
                stale.setSize(-1, -1);
            }
            return encoded.bytes();
        }

        Mat noisy(Mats mats, Rectangle region) {
            Mat noisy = mats.empty();
            Core.addWeighted(mats.part(image.pixels(), region), 1, mats.part(noise, region), 1, -NO_NOISE, noisy);
            return noisy;
        }
    }
}
