package io.physiclaw.orchestrator.session;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Looks at an idle phone now and then, moving nothing, and reads the screen only when it has changed. */
public final class ScreenWatch implements Runnable {
    private static final double RIM = 0.15;

    private record Reading(Frame frame, View view) {}

    private final CalibratedRig rig;
    private final RigLock lock;
    private final PhoneEvents events;
    private final NotificationDetector detector;
    private final Badges badges = new Badges();

    private Optional<Reading> lastRead = Optional.empty();
    private final AtomicReference<@Nullable View> lastViewInUse = new AtomicReference<>();
    private long useCountSeen = -1;

    public ScreenWatch(CalibratedRig rig, RigLock lock, OwnerChat chat, PhoneEvents events) {
        this.rig = rig;
        this.lock = lock;
        this.events = events;
        detector = new NotificationDetector(chat);
        rig.vision().onEachView(view -> {
            if (lock.idleAfter().isEmpty()) {
                lastViewInUse.set(view);
            }
        });
    }

    @Override
    public void run() {
        try {
            if (events.areHeard() && !lock.isReserved()) {
                lock.idleAfter().ifPresent(this::look);
            }
        } catch (Problem whichTheWatchdogReports) {
            // The next look compares with the last good one, so nothing that stays on screen is lost.
        }
    }

    private void look(long useCount) {
        CameraMesh screen = rig.calibration().screenMesh();
        Frame frame = currentFrame();
        boolean afterUse = useCount != useCountSeen;
        if (!afterUse
                && lastRead.filter(earlier -> looksAlike(earlier, frame, screen))
                        .isPresent()) {
            return;
        }
        View view = rig.vision().read(frame, screen);
        List<ScreenRow> counts = view.getScreen().getKind() == Screen.Kind.HOME ? countsIn(frame, screen) : List.of();
        if (!lock.idleAfter().equals(Optional.of(useCount)) || lock.isReserved()) {
            return;
        }
        lastRead = Optional.of(new Reading(frame, view));
        useCountSeen = useCount;
        if (afterUse) {
            // A notification may have come between that view and this one.
            detector.startFrom(Objects.requireNonNullElse(lastViewInUse.getAndSet(null), view));
        }
        List<String> lines = detector.in(view, Instant.now());
        boolean notified = !lines.isEmpty();
        boolean badged = view.getScreen().getKind() == Screen.Kind.HOME
                && (afterUse ? badges.haveNewAfterUse(counts) : badges.haveNewAmong(counts));
        if (notified || badged) {
            events.sendAlert(notified ? "A notification came up." : "An app's badge changed.", lines);
        }
    }

    private Frame currentFrame() {
        try (FrameReader frames = rig.openFramesBriefly()) {
            return frames.current();
        }
    }

    /** A red disc without a number is part of an icon. */
    private List<ScreenRow> countsIn(Frame frame, CameraMesh screen) {
        List<ScreenBox> discs = rig.vision().findRedDiscs(frame, screen);
        List<ScreenBox> middles =
                Lists.transform(discs, disc -> disc.grownBy(-RIM * disc.width(), -RIM * disc.height()));
        return Streams.zip(
                        rig.vision().readCells(frame, screen, middles).stream(),
                        discs.stream(),
                        (legend, disc) -> new ScreenRow(legend.getLabel().replaceAll("[lI|]", "1"), disc))
                .filter(badge -> badge.text().matches("\\d+\\+?"))
                .toList();
    }

    private boolean looksAlike(Reading earlier, Frame later, CameraMesh screen) {
        return ScreenChange.of(rig.vision().compare(earlier.frame, later, screen))
                .withoutCursors()
                .withoutClock(earlier.view)
                .isNone();
    }
}
