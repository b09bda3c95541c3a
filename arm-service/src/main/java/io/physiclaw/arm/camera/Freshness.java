package io.physiclaw.arm.camera;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/** Judges one opening of a camera by when its frames come and whether they differ. */
final class Freshness {
    static final int LONGEST_GAP_MS = 3000;
    static final int LONGEST_OPENING_MS = 30_000;
    private static final int BLACK_FRAME_INTERVAL_MS = 500;

    /** Network cameras often send no more than ten frames a second. */
    private static final int USUAL_INTERVAL_MS = 120;

    private static final int LONGEST_EXPOSURE_MS = 250;

    enum Fault {
        STUCK("The camera %s did not open within " + LONGEST_OPENING_MS / 1000 + " s. Unplug it and plug it in again."),
        SILENT("The camera %s is silent: no whole frame for " + LONGEST_GAP_MS / 1000
                + " s. Check its cable or network, and its power."),
        FROZEN("The camera %s is frozen: it keeps sending the same frame. Check that nothing covers the lens, then"
                + " restart it or plug it in again.");

        private final String explanation;

        Fault(String explanation) {
            this.explanation = explanation;
        }

        String explain(CameraAddress address) {
            return explanation.formatted(address);
        }
    }

    private boolean open;
    private long lastProgressMs;
    private long lastFrameMs;
    private OptionalLong lastChecksum = OptionalLong.empty();

    Freshness(long nowMs) {
        lastProgressMs = nowMs;
    }

    synchronized void opened(long nowMs) {
        open = true;
        lastProgressMs = nowMs;
        lastFrameMs = nowMs;
    }

    /**
     * In dim light a camera slows down to expose for longer, so a frame is older than calibration measured. It is dated
     * back by that much, or it could pass for one taken after a touch.
     */
    synchronized long stampFor(long arrivedMs) {
        long intervalMs = Math.min(arrivedMs - lastFrameMs, LONGEST_EXPOSURE_MS);
        return arrivedMs - Math.max(0, intervalMs - USUAL_INTERVAL_MS);
    }

    /**
     * Sensor noise makes every live frame differ from the one before. The first has nothing to differ from, and may
     * have waited in a buffer for any time, so it is not new. Black frames may be all alike, as when the phone sleeps in a dark room, and must not keep the rig from waking it. */
    synchronized boolean isNew(long checksum, BooleanSupplier black, long nowMs) {
        boolean isNew = lastChecksum.isPresent()
                && (lastChecksum.getAsLong() != checksum
                        || (nowMs - lastProgressMs >= BLACK_FRAME_INTERVAL_MS && black.getAsBoolean()));
        lastChecksum = OptionalLong.of(checksum);
        lastFrameMs = nowMs;
        if (isNew) {
            lastProgressMs = nowMs;
        }
        return isNew;
    }

    synchronized Optional<Fault> fault(long nowMs) {
        if (nowMs - lastProgressMs < (open ? LONGEST_GAP_MS : LONGEST_OPENING_MS)) {
            return Optional.empty();
        }
        if (!open) {
            return Optional.of(Fault.STUCK);
        }
        return Optional.of(nowMs - lastFrameMs < LONGEST_GAP_MS / 2 ? Fault.FROZEN : Fault.SILENT);
    }
}
