package io.physiclaw.arm.camera;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.arm.HardwareChoice;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Cameras 0 and 1, on a clock that the test advances. */
final class FakeCameras implements AvailableCameras {
    enum Condition {
        LIVE,
        FROZEN,
        HUNG,
        UNPLUGGED
    }

    final AtomicLong clockMs = new AtomicLong();
    final AtomicInteger reads = new AtomicInteger();
    final AtomicInteger encodings = new AtomicInteger();
    final AtomicInteger attempts = new AtomicInteger();
    final AtomicInteger openSources = new AtomicInteger();
    volatile Condition condition = Condition.LIVE;
    volatile Optional<ExposureHold> held = Optional.empty();
    volatile double lensPosition = 40;

    @Override
    public List<HardwareChoice> list() {
        return List.of();
    }

    @Override
    public Optional<String> lastingName(CameraAddress address) {
        return address.toString().equals("1") ? Optional.of("/dev/v4l/by-id/one") : Optional.empty();
    }

    @Override
    public FrameSource open(CameraAddress address, Optional<ExposureHold> hold) {
        attempts.incrementAndGet();
        if (condition == Condition.UNPLUGGED || !address.toString().matches("0|.*one")) {
            throw new Problem("The camera %s is missing.".formatted(address));
        }
        held = hold;
        openSources.incrementAndGet();
        return new Source();
    }

    private final class Source implements FrameSource {
        @Override
        public Optional<CapturedFrame> read() {
            do {
                Uninterruptibles.sleepUninterruptibly(5, MILLISECONDS);
            } while (condition == Condition.HUNG);
            if (condition == Condition.UNPLUGGED) {
                held = Optional.empty();
                throw new Problem("The camera gives no pictures.");
            }
            int number = reads.incrementAndGet();
            return Optional.of(new Frame(condition == Condition.FROZEN ? 0 : number, encodings));
        }

        @Override
        public Optional<Double> freezeFocus() {
            return Optional.of(lensPosition);
        }

        @Override
        public boolean hold(ExposureHold hold) {
            held = Optional.of(hold);
            return true;
        }

        @Override
        public void release() {
            held = Optional.empty();
        }

        @Override
        public void close() {
            openSources.decrementAndGet();
        }
    }

    private record Frame(long checksum, AtomicInteger encodings) implements CapturedFrame {
        @Override
        public int widthPx() {
            return 1920;
        }

        @Override
        public int heightPx() {
            return 1080;
        }

        @Override
        public boolean isBlack() {
            return false;
        }

        @Override
        public JpegFrame toJpeg() {
            encodings.incrementAndGet();
            return new JpegFrame(ByteString.copyFromUtf8(Long.toString(checksum)), widthPx(), heightPx());
        }

        @Override
        public void close() {}
    }
}
