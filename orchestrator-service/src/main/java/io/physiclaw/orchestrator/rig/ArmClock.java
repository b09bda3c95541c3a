package io.physiclaw.orchestrator.rig;

import io.physiclaw.proto.arm.ArmStatus;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The clock that stamps frames and strokes, kept here so that telling the time takes no remote call. It may run ahead
 * by one call's round trip, but never behind, so a frame that is later than its reading is truly new.
 */
final class ArmClock {
    private final TimeSource time;
    private OptionalLong offsetMs = OptionalLong.empty();

    ArmClock(TimeSource time) {
        this.time = time;
    }

    /** Makes the request, and sets this clock by its answer. */
    ArmStatus setBy(Supplier<ArmStatus> request) {
        long sentMs = localMs();
        ArmStatus status = request.get();
        narrow(status.getClockMs() - localMs(), status.getClockMs() - sentMs);
        return status;
    }

    /** Empty until it has been set. */
    synchronized OptionalLong nowMs() {
        return offsetMs.isPresent() ? OptionalLong.of(localMs() + offsetMs.getAsLong()) : offsetMs;
    }

    /** A slow answer says less than the quick one before it, unless it proves that one wrong. */
    private synchronized void narrow(long leastMs, long mostMs) {
        if (offsetMs.isEmpty() || offsetMs.getAsLong() < leastMs || offsetMs.getAsLong() > mostMs) {
            offsetMs = OptionalLong.of(mostMs);
        }
    }

    private long localMs() {
        return TimeUnit.NANOSECONDS.toMillis(time.nanos());
    }
}
