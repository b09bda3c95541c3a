package io.physiclaw.arm.camera;

import io.grpc.stub.ServerCallStreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.arm.HardwareChoice;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The rig's camera: which one it is, its frames and its controls. */
public final class Cameras implements AutoCloseable {
    private static final double SHORTEST_EXPOSURE_MS = 0.1;
    private static final double LONGEST_EXPOSURE_MS = 250;

    private final Optional<String> sourceFromSettings;
    private final VersionedFile<SavedCamera> file;
    private final LongSupplier clockMs;
    private final AvailableCameras available;
    private final CameraListeners listeners = new CameraListeners();
    private SavedCamera saved = SavedCamera.NOTHING;
    private volatile @Nullable Feed feed;

    private Cameras(
            Optional<String> sourceFromSettings, Path stateDir, LongSupplier clockMs, AvailableCameras available) {
        this.sourceFromSettings = sourceFromSettings;
        this.file = SavedCamera.in(stateDir);
        this.clockMs = clockMs;
        this.available = available;
    }

    /** Returns at once. Whatever is wrong, from a bad address to a missing camera, shows in the status. */
    public static Cameras start(Settings.Camera settings, Path stateDir, LongSupplier clockMs) {
        var local = new LocalCameras(CaptureBackend.ofThisMachine(), Path.of("/"), settings.size());
        return start(settings.source(), stateDir, clockMs, local);
    }

    static Cameras start(
            Optional<String> sourceFromSettings, Path stateDir, LongSupplier clockMs, AvailableCameras available) {
        var cameras = new Cameras(sourceFromSettings, stateDir, clockMs, available);
        cameras.openKnownCamera();
        return cameras;
    }

    public DeviceStatus status() {
        return listeners.status().toBuilder()
                .setFixedBySettings(sourceFromSettings.isPresent())
                .build();
    }

    public List<HardwareChoice> list() {
        return available.list();
    }

    /** Waits for frames. If none come, the result says why, and the camera from before stays in use. */
    public synchronized DeviceStatus use(String address) {
        if (sourceFromSettings.isPresent()) {
            throw new Problem("The setting camera.source names the camera. Change it there, or remove it.");
        }
        String choice = available.lastingName(CameraAddress.parse(address)).orElse(address.strip());
        open(CameraAddress.parse(choice)).awaitFirstAttempt();
        DeviceStatus result = status();
        boolean remembered = false;
        try {
            if (result.getState() == State.READY) {
                save(saved.withChosen(choice));
                remembered = true;
            }
            return result;
        } finally {
            if (!remembered) {
                openKnownCamera();
            }
        }
    }

    /** Never blocks or throws: a failure ends the stream with {@code UNAVAILABLE}. */
    public void watch(ServerCallStreamObserver<CameraFrame> watcher) {
        listeners.admit(watcher);
    }

    /** Whether the camera accepted the exposure. Returns once it has had time to take effect. */
    public synchronized boolean hold(double exposureMs, boolean autofocus) {
        if (!(exposureMs >= SHORTEST_EXPOSURE_MS && exposureMs <= LONGEST_EXPOSURE_MS)) {
            throw new Problem("The exposure must be from %s to %s ms, not %s."
                    .formatted(SHORTEST_EXPOSURE_MS, LONGEST_EXPOSURE_MS, exposureMs));
        }
        Feed current = feed;
        DeviceStatus status = status();
        if (current == null || status.getState() != State.READY) {
            throw new Problem(status.getDetail());
        }
        Feed.Held held = current.hold(exposureMs, autofocus);
        save(saved.withHold(current.address(), held.hold()));
        return held.adjustable();
    }

    /** Works on a failed camera too: one held so bright that all its frames are alike looks frozen. */
    public synchronized void release() {
        Feed current = feed;
        if (current == null) {
            throw new Problem(status().getDetail());
        }
        save(saved.withoutHold());
        current.release();
    }

    @Override
    public void close() {
        closeFeed();
        listeners.announce(State.NOT_CHOSEN, "The arm service is stopping. Try again once it is back.");
    }

    private synchronized void openKnownCamera() {
        closeFeed();
        try {
            saved = file.read("Delete it, restart, and run `physiclaw setup hardware`.")
                    .orElse(SavedCamera.NOTHING);
            sourceFromSettings
                    .or(saved::chosen)
                    .map(CameraAddress::parse)
                    .ifPresentOrElse(
                            this::open,
                            () -> listeners.announce(
                                    State.NOT_CHOSEN, "No camera is chosen. Run `physiclaw setup hardware`."));
        } catch (Problem e) {
            listeners.announce(State.FAILED, e.getMessage());
        }
    }

    private Feed open(CameraAddress address) {
        closeFeed();
        var opened = new Feed(address, saved.holdFor(address), available, listeners, clockMs);
        feed = opened;
        opened.start();
        return opened;
    }

    private void closeFeed() {
        Feed current = feed;
        feed = null;
        if (current != null) {
            current.close();
        }
    }

    private void save(SavedCamera next) {
        file.write(next);
        saved = next;
    }
}
