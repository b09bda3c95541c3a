package io.physiclaw.arm.camera;

import static io.physiclaw.arm.camera.DeviceSource.MJPG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.opencv.videoio.Videoio.CAP_PROP_AUTOFOCUS;
import static org.opencv.videoio.Videoio.CAP_PROP_AUTO_EXPOSURE;
import static org.opencv.videoio.Videoio.CAP_PROP_BUFFERSIZE;
import static org.opencv.videoio.Videoio.CAP_PROP_CONVERT_RGB;
import static org.opencv.videoio.Videoio.CAP_PROP_EXPOSURE;
import static org.opencv.videoio.Videoio.CAP_PROP_FOCUS;
import static org.opencv.videoio.Videoio.CAP_PROP_FOURCC;
import static org.opencv.videoio.Videoio.CAP_PROP_FRAME_HEIGHT;
import static org.opencv.videoio.Videoio.CAP_PROP_FRAME_WIDTH;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceSourceTest {
    private static final Hold HOLD = new Hold(16, Optional.of(40.0));

    private final Driver driver = new Driver();

    @Test
    void setsFormatThenSizeThenExposureThenFocusAndDiscardsTheFirstFrames() {
        DeviceSource.open(driver, Backend.V4L2, Optional.of(HOLD));

        assertThat(driver.calls)
                .containsExactly(
                        new Call(CAP_PROP_BUFFERSIZE, 1),
                        new Call(CAP_PROP_FOURCC, MJPG),
                        new Call(CAP_PROP_CONVERT_RGB, 0),
                        new Call(CAP_PROP_FRAME_WIDTH, 3840),
                        new Call(CAP_PROP_FRAME_HEIGHT, 2160),
                        new Call(CAP_PROP_AUTO_EXPOSURE, 1),
                        new Call(CAP_PROP_EXPOSURE, 160),
                        new Call(CAP_PROP_AUTOFOCUS, 0),
                        new Call(CAP_PROP_FOCUS, 40));
        assertThat(driver.readsSinceSet).isEqualTo(DeviceSource.WARM_UP_FRAMES);
    }

    @ParameterizedTest
    @CsvSource({"2160, 2160", "1440, 1440", "1200, 1080", "720, 720"})
    void takesTheLargestSizeThatReallyComes(int tallestPx, int expectedPx) {
        driver.tallestPx = tallestPx;

        assertThat(heightOfFrames(Backend.V4L2)).isEqualTo(expectedPx);
    }

    @Test
    void passesOverASizeAtWhichReadsFail() {
        driver.failsAbovePx = 1440;

        assertThat(heightOfFrames(Backend.MSMF)).isEqualTo(1440);
        assertThat(driver.values).doesNotContainKey(CAP_PROP_CONVERT_RGB);
    }

    @Test
    void decodesWhenTheCamerasOwnJpegsAreNeverWhole() {
        driver.jpegsAreCut = true;

        assertThat(heightOfFrames(Backend.V4L2)).isEqualTo(2160);
    }

    @Test
    void leavesConversionOnForACameraWithoutMjpg() {
        driver.unsupported = Set.of(CAP_PROP_FOURCC);

        assertThat(heightOfFrames(Backend.V4L2)).isEqualTo(2160);
        assertThat(driver.values).doesNotContainKey(CAP_PROP_CONVERT_RGB);
    }

    @ParameterizedTest
    @CsvSource({"V4L2, 3, 1, 160", "MSMF, 1, 0, -6"})
    void holdsAndReleasesInEachBackendsUnits(Backend backend, double auto, double manual, double exposure) {
        driver.values.put(CAP_PROP_FOCUS, 40.0);
        var source = DeviceSource.open(driver, backend, Optional.empty());
        assertThat(driver.values).containsEntry(CAP_PROP_AUTO_EXPOSURE, auto).containsEntry(CAP_PROP_AUTOFOCUS, 1.0);

        assertThat(source.freezeFocus()).contains(40.0);
        assertThat(source.hold(HOLD)).isTrue();
        assertThat(driver.values)
                .containsEntry(CAP_PROP_AUTO_EXPOSURE, manual)
                .containsEntry(CAP_PROP_EXPOSURE, exposure)
                .containsEntry(CAP_PROP_AUTOFOCUS, 0.0);
        assertThat(driver.readsSinceSet).isEqualTo(DeviceSource.FRAMES_PER_CHANGE);

        source.release();
        assertThat(driver.values).containsEntry(CAP_PROP_AUTO_EXPOSURE, auto).containsEntry(CAP_PROP_AUTOFOCUS, 1.0);
    }

    @Test
    void saysSoWhenTheCameraHasNoControls() {
        driver.unsupported = Set.of(CAP_PROP_EXPOSURE, CAP_PROP_AUTOFOCUS);
        var source = DeviceSource.open(driver, Backend.AVFOUNDATION, Optional.empty());

        assertThat(source.freezeFocus()).isEmpty();
        assertThat(source.hold(HOLD)).isFalse();
    }

    @Test
    void freesADeviceThatGivesNothing() {
        driver.failsAbovePx = 0;

        assertThatThrownBy(() -> heightOfFrames(Backend.V4L2)).isInstanceOf(Problem.class);
        assertThat(driver.closed).isTrue();
    }

    private int heightOfFrames(Backend backend) {
        return DeviceSource.open(driver, backend, Optional.empty())
                .read()
                .orElseThrow()
                .heightPx();
    }

    private record Call(int property, double value) {}

    /** Accepts and reports any size, whatever it delivers. */
    private static final class Driver implements Capture {
        final List<Call> calls = new ArrayList<>();
        final Map<Integer, Double> values = new HashMap<>();
        Set<Integer> unsupported = Set.of();
        int tallestPx = 2160;
        int failsAbovePx = 2160;
        boolean jpegsAreCut;
        int readsSinceSet;
        boolean closed;

        @Override
        public boolean set(int property, double value) {
            if (unsupported.contains(property)) {
                return false;
            }
            calls.add(new Call(property, value));
            values.put(property, value);
            readsSinceSet = 0;
            return true;
        }

        @Override
        public double get(int property) {
            return values.getOrDefault(property, -1.0);
        }

        @Override
        public Optional<Picture> read() {
            readsSinceSet++;
            int height = Math.min((int) get(CAP_PROP_FRAME_HEIGHT), tallestPx);
            if (height > failsAbovePx) {
                throw new Problem("no picture");
            }
            boolean damaged = jpegsAreCut && get(CAP_PROP_CONVERT_RGB) == 0;
            return damaged ? Optional.empty() : Optional.of(new Jpeg(ByteString.EMPTY, height * 16 / 9, height));
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
