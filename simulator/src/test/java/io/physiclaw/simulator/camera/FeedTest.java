package io.physiclaw.simulator.camera;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.world.Micros;
import org.junit.jupiter.api.Test;

class FeedTest {
    @Test
    void aLateFrameIsDroppedAndAnEarlyOneWaits() throws InterruptedException {
        var feed = new Feed();
        long due = Micros.now() + 100 * Micros.MILLISECOND;
        feed.offer(new byte[] {0}, due - Micros.SECOND);
        // A stalled machine may make it drop some of these too.
        for (int i = 0; i < 6; i++) {
            feed.offer(new byte[] {1}, due + i * Micros.SECOND);
        }

        assertThat(feed.next()).contains(new byte[] {1});
        assertThat(Micros.now()).isGreaterThanOrEqualTo(due);
    }
}
