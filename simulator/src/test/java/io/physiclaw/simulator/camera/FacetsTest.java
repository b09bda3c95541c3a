package io.physiclaw.simulator.camera;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.machine.Finish;
import io.physiclaw.simulator.machine.Prism;
import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.List;
import org.junit.jupiter.api.Test;

class FacetsTest {
    private static final Projection FROM_ABOVE_ORIGIN =
            new Projection(new Optics(new TablePoint(0, 0), 200, 0, 0, 0, 1000, 960, 540, 0, 0));
    private static final int RED = 0xC80000;
    private static final int BLUE = 0x0000C8;

    @Test
    void aLowSolidHidesTheFootOfATallerOneBehindIt() {
        Solid low = post(40, 30, RED);
        Solid tall = post(50, 60, BLUE);
        Point2D topOfLow = FROM_ABOVE_ORIGIN.toPixel(new TablePoint(48, 0), 30);

        assertThat(seenAt(topOfLow, low, tall)).isEqualTo(new Color(RED));
        assertThat(seenAt(topOfLow, tall, low)).isEqualTo(new Color(RED));
    }

    @Test
    void aTallSolidLeansOverALowerOneBehindIt() {
        Solid tall = post(40, 60, BLUE);
        Solid low = post(50, 30, RED);
        Point2D topOfLow = FROM_ABOVE_ORIGIN.toPixel(new TablePoint(55, 0), 30);

        assertThat(seenAt(topOfLow, low, tall)).isEqualTo(new Color(BLUE));
        assertThat(seenAt(topOfLow, tall, low)).isEqualTo(new Color(BLUE));
    }

    @Test
    void aSideIsDarkerThanTheTop() {
        Color side = seenAt(FROM_ABOVE_ORIGIN.toPixel(new TablePoint(40, 0), 15), post(40, 30, RED));

        assertThat(side.getRed()).isBetween(80, 160);
    }

    private static Solid post(double left, double top, int rgb) {
        List<TablePoint> corners = List.of(
                new TablePoint(left, -5),
                new TablePoint(left + 10, -5),
                new TablePoint(left + 10, 5),
                new TablePoint(left, 5));
        return new Prism(List.of(corners), 0, top, new Finish(rgb, 0));
    }

    private static Color seenAt(Point2D pixel, Solid... solids) {
        return new Facets(FROM_ABOVE_ORIGIN, new Lamp(new TablePoint(0, 0), 5, 0.3))
                .between(-1, 100, List.of(solids)).stream()
                        .filter(facet -> facet.outline().contains(pixel))
                        .findFirst()
                        .orElseThrow()
                        .colour();
    }
}
