package io.physiclaw.simulator.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Timeout(60)
@Execution(ExecutionMode.CONCURRENT)
class CameraTest {
    private static final RigFlaws RIG = RigFlaws.draw(2, Platform.ANDROID, 1500);

    private final AtomicReference<Color> screenColor = new AtomicReference<>(Color.BLACK);
    private final AtomicInteger looks = new AtomicInteger();
    private final Camera camera = Camera.start(RIG.camera(), RIG.phoneOnTable(), new Dice(2, "grain"), () -> {
        looks.incrementAndGet();
        return new Sight(
                new Paintings.Fill(new Box(0, 0, 500, 1000), 0, screenColor.get()), Pose.at(TablePoint.FAR_CORNER), 1);
    });

    @AfterEach
    void stop() {
        camera.close();
    }

    @Test
    void aChangeIsNeverSeenBeforeTheLagHasPassed() throws Exception {
        Feed feed = camera.watch().orElseThrow();
        assertThat(showsWhite(feed.next().orElseThrow())).isFalse();

        long changedAt = Micros.now();
        screenColor.set(Color.WHITE);
        byte[] jpeg;
        long sentAt;
        do {
            jpeg = feed.next().orElseThrow();
            sentAt = Micros.now();
        } while (!showsWhite(jpeg));

        assertThat(sentAt - changedAt).isGreaterThanOrEqualTo(RIG.camera().lagMs() * Micros.MILLISECOND);
    }

    @Test
    void aBacklogHoldsEveryFrameLonger() throws Exception {
        camera.setBacklogged(true);
        long watchedAt = Micros.now();

        assertThat(camera.watch().orElseThrow().next()).isPresent();

        assertThat(Micros.now() - watchedAt)
                .isGreaterThanOrEqualTo((RIG.camera().lagMs() + 400) * Micros.MILLISECOND);
    }

    @Test
    void hungItKeepsTheFeedOpenAndSilent() throws Exception {
        Feed feed = camera.watch().orElseThrow();
        camera.setHung(true);
        var next = new FutureTask<>(feed::next);
        new Thread(next).start();

        await().during(Duration.ofMillis(500)).until(() -> !next.isDone());
        camera.setHung(false);

        assertThat(next.get()).isPresent();
    }

    @Test
    void filmingStopsWhenTheViewerLeaves() throws Exception {
        Feed feed = camera.watch().orElseThrow();
        assertThat(feed.next()).isPresent();

        feed.end();

        int atMostOneMore = looks.get() + 1;
        await().during(Duration.ofMillis(500)).until(() -> looks.get() <= atMostOneMore);
    }

    @Test
    void frozenItRepeatsOneJpeg() throws Exception {
        camera.setFrozen(true);
        Feed feed = camera.watch().orElseThrow();
        byte[] first = feed.next().orElseThrow();

        screenColor.set(Color.WHITE);

        for (int i = 0; i < 5; i++) {
            assertThat(Arrays.equals(feed.next().orElseThrow(), first)).isTrue();
        }
        camera.setFrozen(false);
        await().atMost(Duration.ofSeconds(30))
                .until(() -> showsWhite(feed.next().orElseThrow()));
    }

    @Test
    void unpluggedItEndsFeedsAndRefusesNewOnes() throws Exception {
        Feed feed = camera.watch().orElseThrow();

        camera.setUnplugged(true);
        assertThat(feed.next()).isEmpty();
        assertThat(camera.watch()).isEmpty();

        camera.setUnplugged(false);
        assertThat(camera.watch().orElseThrow().next()).isPresent();
    }

    @Test
    void atLowResolutionItSends640By480() throws Exception {
        camera.setLowResolution(true);

        BufferedImage frame = ImageIO.read(
                new ByteArrayInputStream(camera.watch().orElseThrow().next().orElseThrow()));

        assertThat(List.of(frame.getWidth(), frame.getHeight())).containsExactly(640, 480);
    }

    private static boolean showsWhite(byte[] jpeg) throws IOException {
        return new Color(ImageIO.read(new ByteArrayInputStream(jpeg)).getRGB(960, 540)).getGreen() > 150;
    }
}
