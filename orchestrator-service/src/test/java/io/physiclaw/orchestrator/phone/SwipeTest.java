package io.physiclaw.orchestrator.phone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture.Swipe;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SwipeTest {
    @Test
    void staysOnTheGlassAndNeverTurnsBack() {
        var random = new Random(3);
        for (int trial = 0; trial < 500; trial++) {
            var start = new ScreenPoint(random.nextDouble(), random.nextDouble());
            Direction direction = List.of(Direction.values()).get(random.nextInt(4));
            ScreenPoint end = Swipe.from(
                            start, direction, List.of(SwipeSize.values()).get(random.nextInt(5)), Speed.FAST)
                    .end();

            assertThat(List.of(end.x(), end.y())).allMatch(fraction -> fraction >= 0 && fraction <= 1);
            assertThat(Math.signum(end.x() - start.x()) + 0.0).isIn(0.0, (double) direction.across());
            assertThat(Math.signum(end.y() - start.y()) + 0.0).isIn(0.0, (double) direction.down());
        }
    }

    @Test
    void oneThatTheEdgeWouldTurnIntoATapIsRefused() {
        Swipe swipe = Swipe.from(new ScreenPoint(0.5, 0.03), Direction.UP, SwipeSize.XL, Speed.FAST);

        assertThatThrownBy(() -> swipe.contact(point -> new ArmPoint(65 * point.x(), 140 * point.y())))
                .hasMessageContaining("take it for a tap");
    }
}
