package io.physiclaw.orchestrator.session;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/**
 * Tells the agent of each banner that comes up while it holds the phone. A banner may come and go while the model
 * thinks, so the top of the screen is watched between calls too.
 */
public final class BannerWatch implements Runnable {
    private final CalibratedRig rig;
    private final RigLock lock;
    private final PhoneEvents events;
    private Optional<Frame> lastRead = Optional.empty();
    private List<String> lastLines = List.of();

    public BannerWatch(CalibratedRig rig, RigLock lock, PhoneEvents events) {
        this.rig = rig;
        this.lock = lock;
        this.events = events;
        rig.vision().onEachView(this::tellOfBannerIn);
    }

    @Override
    public void run() {
        if (!events.areHeard() || !lock.isReserved()) {
            lastRead = Optional.empty();
        } else if (lock.idleAfter().isPresent()) {
            try {
                readIfTopChanged();
            } catch (Problem whichTheWatchdogReports) {
                lastRead = Optional.empty();
            }
        }
    }

    private void readIfTopChanged() {
        CameraMesh screen = rig.calibration().screenMesh();
        try (FrameReader frames = rig.openFramesBriefly()) {
            Frame now = frames.current();
            if (lastRead.map(earlier -> topDiffers(earlier, now, screen)).orElse(true)) {
                lastRead = Optional.of(now);
                rig.vision().read(now, screen);
            }
        }
    }

    private boolean topDiffers(Frame earlier, Frame later, CameraMesh screen) {
        ScreenChange change = ScreenChange.of(rig.vision().compare(earlier, later, screen))
                .withoutCursors()
                .withoutClock();
        return !change.comparable()
                || change.regions().stream().anyMatch(region -> region.top() < NotificationDetector.BANNERS_END);
    }

    private synchronized void tellOfBannerIn(View view) {
        List<String> lines = view.getElementsList().stream()
                .filter(row -> ScreenRow.isOnBanner(row, view))
                .map(Element::getLabel)
                .toList();
        if (lock.isReserved() && !lines.isEmpty() && !lines.equals(lastLines)) {
            events.sendBanner(lines);
        }
        lastLines = lines;
    }
}
