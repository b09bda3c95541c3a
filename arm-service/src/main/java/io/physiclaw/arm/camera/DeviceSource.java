package io.physiclaw.arm.camera;

import static java.util.function.Predicate.not;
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

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.CameraSize;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A camera plugged into this machine. */
final class DeviceSource implements FrameSource {
    static final int MJPG = 'M' | ('J' << 8) | ('P' << 16) | ('G' << 24);
    static final int WARM_UP_FRAMES = 15;
    static final int FRAMES_PER_CHANGE = 5;

    private static final int FRAMES_PER_TRIAL = 4;
    private static final int V4L2_MANUAL_EXPOSURE = 1;
    private static final double ANY_EXPOSURE_MS = 16;
    private static final CameraSize FULL_HD = new CameraSize(1920, 1080);
    private static final List<CameraSize> LARGEST_FIRST =
            List.of(new CameraSize(3840, 2160), new CameraSize(2560, 1440), FULL_HD);

    private final Capture capture;
    private final CaptureBackend backend;
    private Optional<CameraSize> size = Optional.empty();

    private DeviceSource(Capture capture, CaptureBackend backend) {
        this.capture = capture;
        this.backend = backend;
    }

    static DeviceSource open(
            Capture capture, CaptureBackend backend, Optional<CameraSize> setting, Optional<ExposureHold> hold) {
        var source = new DeviceSource(capture, backend);
        try {
            // The format limits the sizes, and a new size can reset the controls.
            source.chooseFormatAndSize(setting.map(List::of).orElseGet(() -> source.sizesToTry(hold)));
            setting.ifPresent(source::requireSize);
            // A camera keeps its controls from one program to the next, so "automatic" must be set too.
            hold.ifPresentOrElse(source::restore, source::release);
            source.discard(WARM_UP_FRAMES);
            return source;
        } catch (RuntimeException e) {
            source.close();
            throw e;
        }
    }

    @Override
    public Optional<CapturedFrame> read() {
        return capture.read();
    }

    @Override
    public Optional<CameraSize> size() {
        return size;
    }

    @Override
    public Optional<Double> freezeFocus() {
        if (backend.hasSwitches() && !capture.set(CAP_PROP_AUTOFOCUS, 0)) {
            return Optional.empty();
        }
        return Optional.of(capture.get(CAP_PROP_FOCUS)).filter(position -> position >= 0);
    }

    @Override
    public void releaseFocus() {
        capture.set(CAP_PROP_AUTOFOCUS, 1);
    }

    @Override
    public boolean hold(ExposureHold hold) {
        boolean accepted = apply(hold);
        discard(FRAMES_PER_CHANGE);
        return accepted;
    }

    @Override
    public void release() {
        capture.set(CAP_PROP_AUTO_EXPOSURE, backend.autoExposure());
        capture.set(CAP_PROP_AUTO_WB, 1);
        releaseFocus();
    }

    @Override
    public void close() {
        capture.close();
    }

    private void restore(ExposureHold hold) {
        apply(hold);
        if (hold.focus().isEmpty()) {
            // The lens cannot be sent back to where it was, so it has to search.
            releaseFocus();
        }
    }

    private boolean apply(ExposureHold hold) {
        boolean accepted = setExposure(hold.exposureMs());
        hold.whiteBalanceK().ifPresent(kelvin -> {
            if (!setByHand(CAP_PROP_AUTO_WB, 0, CAP_PROP_TEMPERATURE, kelvin)) {
                capture.set(CAP_PROP_AUTO_WB, 1);
            }
        });
        hold.focus().ifPresent(position -> setByHand(CAP_PROP_AUTOFOCUS, 0, CAP_PROP_FOCUS, position));
        return accepted;
    }

    private boolean setExposure(double exposureMs) {
        return setByHand(
                CAP_PROP_AUTO_EXPOSURE, V4L2_MANUAL_EXPOSURE, CAP_PROP_EXPOSURE, (double) backend.exposure(exposureMs));
    }

    private boolean setByHand(int automation, int off, int control, double value) {
        if (backend.hasSwitches()) {
            capture.set(automation, off);
        }
        return capture.set(control, value);
    }

    /** A calibration holds only at its own size. A 4K camera that chooses its own exposure washes out a screen. */
    private List<CameraSize> sizesToTry(Optional<ExposureHold> hold) {
        if (hold.isPresent()) {
            return Stream.concat(hold.get().size().stream(), LARGEST_FIRST.stream())
                    .distinct()
                    .toList();
        }
        return setExposure(ANY_EXPOSURE_MS) ? LARGEST_FIRST : List.of(FULL_HD);
    }

    private void requireSize(CameraSize setting) {
        size.filter(not(setting::equals)).ifPresent(other -> {
            throw new Problem(
                    "camera.size is %s, but the camera gives %s. Set a size that it has, or remove the setting."
                            .formatted(setting, other));
        });
    }

    private void chooseFormatAndSize(List<CameraSize> sizes) {
        capture.set(CAP_PROP_BUFFERSIZE, 1);
        // Elsewhere this property is the format that OpenCV converts to, and not the camera's.
        if (backend == CaptureBackend.V4L2 && capture.set(CAP_PROP_FOURCC, MJPG)) {
            capture.set(CAP_PROP_CONVERT_RGB, 0);
            if (chooseSize(sizes)) {
                return;
            }
            // Some cameras leave the end marker off every JPEG, which only a decoder forgives.
            capture.set(CAP_PROP_CONVERT_RGB, 1);
        }
        chooseSize(sizes);
    }

    /** Whether whole frames come. A camera with none of the sizes stays at its nearest to the last. */
    private boolean chooseSize(List<CameraSize> sizes) {
        for (CameraSize wanted : sizes) {
            capture.set(CAP_PROP_FRAME_WIDTH, wanted.widthPx());
            capture.set(CAP_PROP_FRAME_HEIGHT, wanted.heightPx());
            size = deliveredSize();
            // A driver answers with its nearest size, and on Windows each further try can take seconds.
            if (size.filter(sizes::contains).isPresent()) {
                break;
            }
        }
        return size.isPresent();
    }

    /** Drivers claim sizes that they do not deliver, and the first frames may still be of the size before. */
    private Optional<CameraSize> deliveredSize() {
        Optional<CameraSize> last = Optional.empty();
        try {
            for (int i = 0; i < FRAMES_PER_TRIAL; i++) {
                Optional<CapturedFrame> frame = capture.read();
                if (frame.isPresent()) {
                    try (CapturedFrame picture = frame.get()) {
                        last = Optional.of(new CameraSize(picture.widthPx(), picture.heightPx()));
                    }
                }
            }
            return last;
        } catch (Problem sizeIsTooMuchForTheBus) {
            return Optional.empty();
        }
    }

    private void discard(int frames) {
        for (int i = 0; i < frames; i++) {
            capture.read().ifPresent(CapturedFrame::close);
        }
    }
}
