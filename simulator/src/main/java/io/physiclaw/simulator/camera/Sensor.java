package io.physiclaw.simulator.camera;

import com.google.common.cache.CacheBuilder;
import io.physiclaw.simulator.world.Dice;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Turns sights into JPEGs, taking a few patterns of noise in turn. A still scene costs no encoding. */
public final class Sensor implements AutoCloseable {
    private static final int NOISE_PATTERNS = 3;
    private static final int MOST_KEPT = 32;
    private static final int NO_NOISE = 128;
    private static final Size FALLBACK_MODE = new Size(640, 480);
    private static final Rectangle FALLBACK_CROP = new Rectangle(240, 0, 1440, 1080);

    /** All that makes two frames of one sight differ. */
    private record Take(int noise, Spoiling spoiling) {}

    private final Mats owned = new Mats();
    private final LensImage image;
    private final Spoiler spoiler;
    private final List<Mat> noises = new ArrayList<>();
    private final Map<Take, Readout> readouts = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_KEPT)
            .<Take, Readout>build()
            .asMap();
    private int noise;

    public Sensor(CameraFlaws flaws, PhoneOnTable phone, Dice dice, Spoiler spoiler, Sight first) {
        this.spoiler = spoiler;
        image = new LensImage(owned, flaws, phone, dice);
        image.update(first, spoiler.sheen());
        for (int i = 0; i < NOISE_PATTERNS; i++) {
            Mat pattern = owned.colour(Optics.WIDTH, Optics.HEIGHT);
            Core.setRNGSeed(dice.whole(1, 1 << 30));
            Core.randn(owned.own(pattern.reshape(1)), NO_NOISE, flaws.lighting().noiseLevel());
            noises.add(pattern);
            readouts.computeIfAbsent(new Take(i, Spoiling.NONE), Readout::new);
        }
    }

    public byte[] expose(Sight sight) {
        return readouts.computeIfAbsent(next(sight), Readout::new).jpeg();
    }

    /** The 4:3 mode to which webcams fall back, which crops the sides. */
    byte[] exposeAtLowResolution(Sight sight) {
        try (var mats = new Mats()) {
            Mat small = mats.empty();
            Imgproc.resize(read(mats, next(sight), FALLBACK_CROP), small, FALLBACK_MODE);
            return TiledJpeg.encode(small);
        }
    }

    @Override
    public void close() {
        owned.close();
    }

    private Take next(Sight sight) {
        Damage changed = image.update(sight, spoiler.sheen());
        readouts.values().forEach(readout -> readout.outdate(changed));
        noise = (noise + NOISE_PATTERNS - 1) % NOISE_PATTERNS;
        return new Take(noise, spoiler.next(image::screenLevel));
    }

    private Mat read(Mats mats, Take take, Rectangle region) {
        Mat light = take.spoiling.applyTo(mats, image.pixels(), region);
        Mat noisy = mats.empty();
        Core.addWeighted(light, 1, mats.part(noises.get(take.noise), region), 1, -NO_NOISE, noisy);
        return noisy;
    }

    private final class Readout {
        private final Take take;
        private final TiledJpeg encoded;
        private Damage stale = new Damage();

        Readout(Take take) {
            this.take = take;
            try (var mats = new Mats()) {
                encoded = new TiledJpeg(read(mats, take, Mats.FRAME));
            }
        }

        void outdate(Damage changed) {
            stale.add(changed, take.spoiling.equals(Spoiling.NONE) ? 0 : Spoiling.REACH_PX);
        }

        byte[] jpeg() {
            for (Rectangle tiles : stale.regions()) {
                try (var mats = new Mats()) {
                    encoded.replace(tiles, read(mats, take, tiles));
                }
            }
            stale = new Damage();
            return encoded.bytes();
        }
    }
}
