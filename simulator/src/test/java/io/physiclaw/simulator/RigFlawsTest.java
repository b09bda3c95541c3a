package io.physiclaw.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigFlawsTest {
    private static Stream<RigFlaws> manyRigs(Platform platform, int spanPx) {
        return LongStream.range(0, 500).mapToObj(seed -> RigFlaws.draw(seed, platform, spanPx));
    }

    @Test
    void aSeedDecidesEverything() {
        assertThat(RigFlaws.draw(7, Platform.IOS, 1500))
                .isEqualTo(RigFlaws.draw(7, Platform.IOS, 1500))
                .isNotEqualTo(RigFlaws.draw(8, Platform.IOS, 1500));
    }

    @Test
    void theFirstTenSeedsCoverTheMainKindsOfRig() {
        List<RigFlaws> rigs = manyRigs(Platform.IOS, 1500).skip(1).limit(10).toList();

        assertThat(rigs).extracting(RigFlaws::dialect).contains(Dialect.GRBL, Dialect.FLUIDNC);
        assertThat(rigs).extracting(rig -> rig.drive().swapped()).contains(true, false);
        assertThat(rigs).extracting(rig -> rig.placement().turnDegrees() > 90).contains(true, false);
        assertThat(rigs).extracting(rig -> rig.browser().dark()).contains(true, false);
    }

    @ParameterizedTest
    @EnumSource
    void thereIsTravelAllAroundTheScreen(Platform platform) {
        assertThat(manyRigs(platform, 1500).flatMap(rig -> rig.placement().corners().stream()))
                .allSatisfy(corner -> {
                    assertThat(corner.x()).isBetween(14.0, 96.0);
                    assertThat(corner.y()).isBetween(14.0, 186.0);
                });
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 1000, 1500, 1700})
    void theScreenHasItsSpanAndIsWhollyInView(int spanPx) {
        Stream<RigFlaws> rigs = Arrays.stream(Platform.values()).flatMap(platform -> manyRigs(platform, spanPx));

        assertThat(rigs).allSatisfy(rig -> {
            var projection = new Projection(rig.camera().optics());
            Point2D top = projection.toPixel(rig.placement().toTable(new Fraction(0.5, 0)), 0);
            Point2D bottom = projection.toPixel(rig.placement().toTable(new Fraction(0.5, 1)), 0);
            assertThat(top.distance(bottom)).isCloseTo(spanPx, within(5.0));
            assertThat(rig.placement().corners())
                    .allMatch(corner -> new Rectangle(10, 10, 1900, 1060).contains(projection.toPixel(corner, 0)));
        });
    }
}
