package io.physiclaw.orchestrator.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CameraMapFitTest {
    private static final double THIRD_OF_A_MILLIMETRE_PX = 2;
    private static final FrameSize FRAME = new FrameSize(1920, 1080);
    private static final PageRect DISPLAY = new PageRect(0, -110, 390, 844);

    /** A tilted pinhole with a division-model lens, which is not the model that is fitted. */
    record Pinhole(double turn, double tiltX, double tiltY, double bend) {
        static Pinhole from(Random random) {
            return new Pinhole(
                    (random.nextBoolean() ? 1 : -1) * Math.PI / 2 + random.nextGaussian() * 0.03,
                    random.nextGaussian() * 0.06,
                    random.nextGaussian() * 0.06,
                    random.nextDouble(-0.03, 0.08));
        }

        CameraPixel see(PagePoint point) {
            double x = point.x() - 195;
            double y = point.y() - 312;
            double scale = 2750 / (1560 + x * tiltX + y * tiltY);
            double u = scale * (x * Math.cos(turn) - y * Math.sin(turn));
            double v = scale * (x * Math.sin(turn) + y * Math.cos(turn));
            double shrink = 1 + bend * (u * u + v * v) / (1100 * 1100);
            return new CameraPixel(975 + u / shrink, 530 + v / shrink);
        }
    }

    private static List<Sighting> sightings(Pinhole camera, Random random) {
        List<Sighting> sightings = new ArrayList<>();
        for (PagePoint origin : new PageRect(8, 8, 38, 20).corners()) {
            for (int corner = 0; corner < 6 * 12; corner++) {
                int row = corner / 6;
                var shown = new PagePoint(origin.x() + 48 * (1 + corner % 6), origin.y() + 48 * (1 + row));
                CameraPixel exact = camera.see(shown);
                sightings.add(new Sighting(
                        shown,
                        new CameraPixel(
                                exact.x() + random.nextGaussian() * 0.15, exact.y() + random.nextGaussian() * 0.15)));
            }
        }
        return sightings;
    }

    @Test
    void reachesTheDisplaysCornersFromTheViewportAloneDespiteFalseSightings() {
        for (int seed = 0; seed < 30; seed++) {
            var random = new Random(seed * 7919L);
            Pinhole camera = Pinhole.from(random);
            List<Sighting> sightings = sightings(camera, random);
            for (int spoilt = 0; spoilt < 4; spoilt++) {
                int index = random.nextInt(sightings.size());
                CameraPixel seen = sightings.get(index).seen();
                sightings.set(
                        index, new Sighting(sightings.get(index).shown(), new CameraPixel(seen.x() + 9, seen.y() - 6)));
            }

            CameraMap map = CameraMapFit.of(sightings, FRAME).orElseThrow();

            for (PagePoint corner : DISPLAY.corners()) {
                assertThat(map.toPage(camera.see(corner)).distanceTo(corner))
                        .as("seed %d", seed)
                        .isLessThan(THIRD_OF_A_MILLIMETRE_PX);
                assertThat(map.toPage(map.toPixel(corner)).distanceTo(corner)).isLessThan(0.001);
            }
        }
    }

    @Test
    void refusesSightingsFromACameraThatMovedBetweenThem() {
        var random = new Random(1);
        List<Sighting> sightings = sightings(new Pinhole(1.57, 0, 0, 0.02), random);
        sightings.addAll(sightings(new Pinhole(1.60, 0, 0, 0.02), random));

        assertThat(CameraMapFit.of(sightings, FRAME)).isEmpty();
    }

    @Test
    void refusesTooFewSightings() {
        var random = new Random(1);

        assertThat(CameraMapFit.of(sightings(Pinhole.from(random), random).subList(0, 12), FRAME))
                .isEmpty();
    }
}
