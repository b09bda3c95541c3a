package io.physiclaw.orchestrator.session;

import com.google.common.base.Stopwatch;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.ScreenObserver;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Supplies the screen to a person who is watching. It takes no lock and moves nothing, so an open page neither delays a
 * caller nor counts as one.
 */
public final class LiveView {
    private static final int REMEMBERED_VIEWS = 12;
    private static final long OLDEST_VIEW_MS = 10_000;

    /** So many open pages cost no more than one. */
    private static final Duration FRESH_FOR = Duration.ofMillis(800);

    /** @param view the observation's, without what no caller may see */
    public record Shown(Observation observation, View view) {
        public String id() {
            return observation.frame().id();
        }
    }

    private final CalibratedRig rig;
    private final PhoneAccess phone;
    private final RigLock lock;
    private final UnaryOperator<View> maskSecrets;
    private final Cache<String, Shown> recent = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED_VIEWS)
            .build();
    private final Stopwatch sinceRefresh = Stopwatch.createUnstarted();
    private Optional<Shown> latest = Optional.empty();

    public LiveView(CalibratedRig rig, PhoneAccess phone, RigLock lock, UnaryOperator<View> maskSecrets) {
        this.rig = rig;

        this.phone = phone;
        this.lock = lock;
        this.maskSecrets = maskSecrets;
    }

    /** Takes what a tool has seen, or else reads the screen again if the rig is idle and the screen has changed. */
    public synchronized Optional<Shown> look() {
        Optional<Observation> byTool = phone.takeForViewers();
        if (byTool.filter(this::isRecent).isPresent()) {
            show(byTool.get());
        } else if (!sinceRefresh.isRunning() || sinceRefresh.elapsed().compareTo(FRESH_FOR) >= 0) {
            lock.idleAfter().ifPresent(this::refresh);
            sinceRefresh.reset().start();
        }
        return latest;
    }

    public boolean isBusy() {
        return lock.idleAfter().isEmpty();
    }

    public Shown require(String id) {
        return Optional.ofNullable(recent.getIfPresent(id))
                .orElseThrow(() -> new Problem("That picture is out of date, so nothing was touched. Look again."));
    }

    /** A tool's observation may have waited for hours with nobody watching. */
    private boolean isRecent(Observation observation) {
        return Math.abs(rig.arm().clockMs() - observation.frame().clockMs()) < OLDEST_VIEW_MS;
    }

    private void show(Observation observation) {
        var shown = new Shown(observation, maskSecrets.apply(observation.view()));
        recent.put(shown.id(), shown);
        latest = Optional.of(shown);
    }

    private void refresh(long useCount) {
        rig.vision().requireReady();
        try (FrameReader frames = rig.openFramesBriefly()) {
            var screen = new ScreenObserver(rig, frames);
            Frame now = frames.current();
            if (latest.filter(shown -> stillShows(shown.observation(), now, screen))
                            .isPresent()
                    || !isIdleAfter(useCount)) {
                return;
            }
            ScreenObserver.Settled settled = screen.settle(now);
            if (isIdleAfter(useCount)) {
                show(screen.read(settled));
            }
        }
    }

    /** If not, the carriage may be in the picture. */
    private boolean isIdleAfter(long useCount) {
        return lock.idleAfter().equals(Optional.of(useCount));
    }

    private static boolean stillShows(Observation observation, Frame now, ScreenObserver screen) {
        return observation.still()
                && screen.changesSince(observation, now).withoutCursors().isNone();
    }
}
