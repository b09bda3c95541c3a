package io.physiclaw.arm.camera;

import static io.physiclaw.arm.camera.DeviceSource.MJPG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.opencv.videoio.Videoio.CAP_PROP_AUTOFOCUS;
import static org.opencv.videoio.Videoio.CAP_PROP_AUTO_EXPOSURE;
import static org.opencv.videoio.Videoio.CAP_PROP_AUTO_WB;
import static org.opencv.videoio.Videoio.CAP_PROP_BUFFERSIZE;
import static org.opencv.videoio.Videoio.CAP_PROP_CONVERT_RGB;
import static org.opencv.videoio.Videoio.CAP_PROP_EXPOSURE;
import static org.opencv.videoio.Videoio.CAP_PROP_FOCUS;
import static org.opencv.videoio.Videoio.CAP_PROP_FOURCC;
import static org.opencv.videoio.Videoio.CAP_PROP_FRAME_HEIGHT;
import static org.opencv.videoio.Videoio.CAP_PROP_FRAME_WIDTH;
import static org.opencv.videoio.Videoio.CAP_PROP_TEMPERATURE;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.CameraSize;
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
    private static final CameraSize FULL_HD = new CameraSize(1920, 1080);
    private static final ExposureHold HOLD =
            new ExposureHold(16, Optional.of(40.0), Optional.of(6500), Optional.empty());

    private final Driver driver = new Driver();

    @Test
    void setsFormatThenSizeThenExposureThenFocusAndDiscardsTheFirstFrames() {
        DeviceSource.open(driver, CaptureBackend.V4L2, Optional.empty(), Optional.of(HOLD));

        assertThat(driver.calls)
                .containsExactly(
                        new Call(CAP_PROP_BUFFERSIZE, 1),
                        new Call(CAP_PROP_FOURCC, MJPG),
                        new Call(CAP_PROP_CONVERT_RGB, 0),
                        new Call(CAP_PROP_FRAME_WIDTH, 3840),
                        new Call(CAP_PROP_FRAME_HEIGHT, 2160),
                        new Call(CAP_PROP_AUTO_EXPOSURE, 1),
                        new Call(CAP_PROP_EXPOSURE, 160),
                        new Call(CAP_PROP_AUTO_WB, 0),
                        new Call(CAP_PROP_TEMPERATURE, 6500),
                        new Call(CAP_PROP_AUTOFOCUS, 0),
                        new Call(CAP_PROP_FOCUS, 40));
        assertThat(driver.readsSinceSet).isEqualTo(DeviceSource.WARM_UP_FRAMES);
    }

    @ParameterizedTest
    @CsvSource({"2160, 2160", "1440, 1440", "1200, 1080", "720, 720"})
    void takesTheLargestSizeThatReallyComes(int tallestPx, int expectedPx) {
        driver.tallestPx = tallestPx;

        assertThat(heightOfFrames(CaptureBackend.V4L2)).isEqualTo(expectedPx);
    }

    @Test
    void passesOverASizeAtWhichReadsFail() {
        driver.failsAbovePx = 1440;

        assertThat(heightOfFrames(CaptureBackend.MSMF)).isEqualTo(1440);
        assertThat(driver.values).doesNotContainKey(CAP_PROP_CONVERT_RGB);
    }

    @Test
    void decodesWhenTheCamerasOwnJpegsAreNeverWhole() {
        driver.jpegsAreCut = true;

        assertThat(heightOfFrames(CaptureBackend.V4L2)).isEqualTo(2160);
    }

    @Test
    void leavesConversionOnForACameraWithoutMjpg() {
        driver.unsupported = Set.of(CAP_PROP_FOURCC);

        assertThat(heightOfFrames(CaptureBackend.V4L2)).isEqualTo(2160);
        assertThat(driver.values).doesNotContainKey(CAP_PROP_CONVERT_RGB);
    }

    @Test
    void asksOnlyOnceForASizeWhenTheDriverGivesItsNearest() {
        driver.tallestPx = 1080;

        assertThat(heightOfFrames(CaptureBackend.MSMF)).isEqualTo(1080);
        assertThat(driver.calls)
                .extracting(Call::property)
                .containsOnlyOnce(CAP_PROP_FRAME_WIDTH, CAP_PROP_FRAME_HEIGHT)
                .doesNotContain(CAP_PROP_FOURCC);
    }

    @Test
    void aCameraThatChoosesItsOwnExposureStaysAt1080pUnlessItWasCalibratedAtAnotherSize() {
        driver.unsupported = Set.of(CAP_PROP_EXPOSURE);
        var calibrated = new ExposureHold(16, Optional.empty(), Optional.empty(), Optional.of(FULL_HD));

        assertThat(heightOfFrames(CaptureBackend.AVFOUNDATION)).isEqualTo(1080);
        assertThat(sizeWith(Optional.empty(), calibrated)).isEqualTo(FULL_HD);
        // The first release saved no size, and always took the largest.
        assertThat(sizeWith(Optional.empty(), HOLD).heightPx()).isEqualTo(2160);
    }

    @Test
    void theSettingChoosesTheSizeOrSaysThatTheCameraLacksIt() {
        assertThat(sizeWith(Optional.of(FULL_HD), HOLD)).isEqualTo(FULL_HD);

        driver.tallestPx = 720;
        assertThatThrownBy(() -> sizeWith(Optional.of(FULL_HD), HOLD))
                .hasMessageContaining("camera.size is 1920x1080, but the camera gives 1280x720");
    }

    @Test
    void holdsAndReleasesUnderV4l2() {
        driver.values.put(CAP_PROP_FOCUS, 40.0);
        var source = DeviceSource.open(driver, CaptureBackend.V4L2, Optional.empty(), Optional.empty());
        var automatic = Map.of(CAP_PROP_AUTO_EXPOSURE, 3.0, CAP_PROP_AUTOFOCUS, 1.0, CAP_PROP_AUTO_WB, 1.0);
        assertThat(driver.values).containsAllEntriesOf(automatic);

        assertThat(source.freezeFocus()).contains(40.0);
        assertThat(source.hold(HOLD)).isTrue();
        assertThat(driver.values)
                .containsEntry(CAP_PROP_AUTO_EXPOSURE, 1.0)
                .containsEntry(CAP_PROP_EXPOSURE, 160.0)
                .containsEntry(CAP_PROP_AUTOFOCUS, 0.0);
        assertThat(driver.readsSinceSet).isEqualTo(DeviceSource.FRAMES_PER_CHANGE);

        source.release();
        assertThat(driver.values).containsAllEntriesOf(automatic);
    }

    @Test
    void underMediaFoundationTheLensStaysWhereAutofocusLeftIt() {
        driver.switchesWriteValues = true;
        var source = DeviceSource.open(driver, CaptureBackend.MSMF, Optional.empty(), Optional.empty());
        driver.values.put(CAP_PROP_FOCUS, 55.0);

        source.hold(new ExposureHold(16, source.freezeFocus(), Optional.empty(), source.size()));

        assertThat(driver.values)
                .containsEntry(CAP_PROP_FOCUS, 55.0)
                .containsEntry(CAP_PROP_AUTOFOCUS, 0.0)
                .containsEntry(CAP_PROP_EXPOSURE, -6.0)
                .containsEntry(CAP_PROP_AUTO_EXPOSURE, 0.0);
    }

    @Test
    void aWhiteBalanceThatCannotBeSetStaysAutomatic() {
        driver.unsupported = Set.of(CAP_PROP_TEMPERATURE);

        DeviceSource.open(driver, CaptureBackend.V4L2, Optional.empty(), Optional.of(HOLD));

        assertThat(driver.values).containsEntry(CAP_PROP_AUTO_WB, 1.0);
    }

    @Test
    void saysSoWhenTheCameraHasNoControls() {
        driver.unsupported = Set.of(CAP_PROP_EXPOSURE, CAP_PROP_AUTOFOCUS);
        var source = DeviceSource.open(driver, CaptureBackend.AVFOUNDATION, Optional.empty(), Optional.empty());

        assertThat(source.freezeFocus()).isEmpty();
        assertThat(source.hold(HOLD)).isFalse();
    }

    @Test
    void freesADeviceThatGivesNothing() {
        driver.failsAbovePx = 0;

        assertThatThrownBy(() -> heightOfFrames(CaptureBackend.V4L2)).isInstanceOf(Problem.class);
        assertThat(driver.closed).isTrue();
    }

    private CameraSize sizeWith(Optional<CameraSize> setting, ExposureHold hold) {
        return DeviceSource.open(driver, CaptureBackend.AVFOUNDATION, setting, Optional.of(hold))
                .size()
                .orElseThrow();
    }

    private int heightOfFrames(CaptureBackend backend) {
        return DeviceSource.open(driver, backend, Optional.empty(), Optional.empty())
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
        boolean switchesWriteValues;
        int readsSinceSet;
        boolean closed;

        @Override
        public boolean set(int property, double value) {
            if (unsupported.contains(property)) {
                return false;
            }
            calls.add(new Call(property, value));
            values.put(property, value);
            if (switchesWriteValues) {
                // As in OpenCV's cap_msmf.cpp, a control and its switch are one property with a flag.
                Map.of(CAP_PROP_AUTOFOCUS, CAP_PROP_FOCUS, CAP_PROP_AUTO_EXPOSURE, CAP_PROP_EXPOSURE)
                        .forEach((automation, control) -> {
                            if (property == automation) {
                                values.put(control, value);
                            } else if (property == control) {
                                values.put(automation, 0.0);
                            }
                        });
            }
            readsSinceSet = 0;
            return true;
        }

        @Override
        public double get(int property) {
            return values.getOrDefault(property, -1.0);
        }

        @Override
        public Optional<CapturedFrame> read() {
            readsSinceSet++;
            int height = Math.min((int) get(CAP_PROP_FRAME_HEIGHT), tallestPx);
            if (height > failsAbovePx) {
                throw new Problem("no picture");
            }
            boolean damaged = jpegsAreCut && get(CAP_PROP_CONVERT_RGB) == 0;
            return damaged ? Optional.empty() : Optional.of(new JpegFrame(ByteString.EMPTY, height * 16 / 9, height));
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
