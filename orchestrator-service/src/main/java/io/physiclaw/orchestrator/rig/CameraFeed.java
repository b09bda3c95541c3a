package io.physiclaw.orchestrator.rig;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.FrameSize;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** The one source of frames, which alone allows for the camera's lag. The camera streams only while it is read. */
public final class CameraFeed {
    /**
     * A stream for each of many quick readers would cancel so many calls that arm-service would take it for a flood, and
     * drop the connection that carries the strokes too.
     */
    private static final Duration LINGER = Duration.ofSeconds(3);

    private final ServiceLink link;
    private final ArmClient arm;
    private final IntSupplier lagMs;
    private Optional<FrameStream> stream = Optional.empty();
    private volatile boolean filmingSecret;

    CameraFeed(ServiceLink link, ArmClient arm, IntSupplier lagMs) {
        this.link = link;
        this.arm = arm;
        this.lagMs = lagMs;
    }

    public FrameReader open() {
        return new FrameReader(join(), arm, LINGER, Optional.empty());
    }

    /** @param calibrated frames of any other size are refused, since the maps do not fit them */
    public FrameReader open(FrameSize calibrated) {
        return new FrameReader(join(), arm, LINGER, Optional.of(calibrated));
    }

    /** The same for a routine look at an idle phone, after which the stream ends at once. */
    public FrameReader openBriefly(FrameSize calibrated) {
        return new FrameReader(join(), arm, Duration.ZERO, Optional.of(calibrated));
    }

    /** The next frame, for a person who is watching. */
    public Frame nextForViewer() {
        try (FrameReader frames = open()) {
            Frame frame = frames.next();
            if (filmingSecret) {
                throw new Problem("The picture is withheld while a passcode or PIN is entered.");
            }
            return frame;
        }
    }

    /** Keeps the frames from viewers meanwhile, since the carriage's path spells the secret out. */
    public <T> T whileFilmingSecret(Supplier<T> entry) {
        filmingSecret = true;
        try {
            return entry.get();
        } finally {
            filmingSecret = false;
        }
    }

    private FrameStream join() {
        return joinRunning().orElseGet(() -> {
            // The arm's clock starts anew with arm-service, which only a running stream rules out.
            arm.status();
            return joinOrStart();
        });
    }

    private synchronized Optional<FrameStream> joinRunning() {
        return stream.filter(FrameStream::addReader);
    }

    private synchronized FrameStream joinOrStart() {
        FrameStream joined = joinRunning().orElseGet(() -> new FrameStream(link, lagMs));
        stream = Optional.of(joined);
        return joined;
    }
}
