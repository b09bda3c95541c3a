package io.physiclaw.arm.camera;

import static org.opencv.videoio.Videoio.CAP_PROP_AUTOFOCUS;
import static org.opencv.videoio.Videoio.CAP_PROP_AUTO_EXPOSURE;
import static org.opencv.videoio.Videoio.CAP_PROP_BUFFERSIZE;
import static org.opencv.videoio.Videoio.CAP_PROP_CONVERT_RGB;
import static org.opencv.videoio.Videoio.CAP_PROP_EXPOSURE;
import static org.opencv.videoio.Videoio.CAP_PROP_FOCUS;
import static org.opencv.videoio.Videoio.CAP_PROP_FOURCC;
import static org.opencv.videoio.Videoio.CAP_PROP_FRAME_HEIGHT;
import static org.opencv.videoio.Videoio.CAP_PROP_FRAME_WIDTH;

import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Optional;

/** A camera plugged into this machine. */
final class DeviceSource implements FrameSource {
    static final int MJPG = 'M' | ('J' << 8) | ('P' << 16) | ('G' << 24);
    static final int WARM_UP_FRAMES = 15;
    static final int FRAMES_PER_CHANGE = 5;

    private static final int FRAMES_PER_TRIAL = 4;
    private static final List<Size> SIZES = List.of(new Size(3840, 2160), new Size(2560, 1440), new Size(1920, 1080));

    private record Size(int widthPx, int heightPx) {}

    private final Capture capture;
    private final Backend backend;

    private DeviceSource(Capture capture, Backend backend) {
        this.capture = capture;
        this.backend = backend;
    }

    static DeviceSource open(Capture capture, Backend backend, Optional<Hold> hold) {
        var source = new DeviceSource(capture, backend);
        try {
            // The format limits the sizes, and a new size can reset the controls.
            source.chooseFormatAndSize();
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
    public Optional<Picture> read() {
        return capture.read();
    }

    @Override
    public Optional<Double> freezeFocus() {
        if (!capture.set(CAP_PROP_AUTOFOCUS, 0)) {
            return Optional.empty();
        }
        return Optional.of(capture.get(CAP_PROP_FOCUS)).filter(position -> position >= 0);
    }

    @Override
    public boolean hold(Hold hold) {
        boolean accepted = apply(hold);
        discard(FRAMES_PER_CHANGE);
        return accepted;
    }

    @Override
    public void release() {
        capture.set(CAP_PROP_AUTO_EXPOSURE, backend.autoExposure());
        capture.set(CAP_PROP_AUTOFOCUS, 1);
    }

    @Override
    public void close() {
        capture.close();
    }

    private void restore(Hold hold) {
        apply(hold);
        if (hold.focus().isEmpty()) {
            // The lens cannot be sent back to where it was, so it has to search.
            capture.set(CAP_PROP_AUTOFOCUS, 1);
        }
    }

    private boolean apply(Hold hold) {
        capture.set(CAP_PROP_AUTO_EXPOSURE, backend.manualExposure());
        boolean accepted = capture.set(CAP_PROP_EXPOSURE, (double) backend.exposure(hold.exposureMs()));
        hold.focus().ifPresent(position -> {
            capture.set(CAP_PROP_AUTOFOCUS, 0);
            capture.set(CAP_PROP_FOCUS, position);
        });
        return accepted;
    }

    private void chooseFormatAndSize() {
        capture.set(CAP_PROP_BUFFERSIZE, 1);
        if (capture.set(CAP_PROP_FOURCC, MJPG) && backend == Backend.V4L2) {
            capture.set(CAP_PROP_CONVERT_RGB, 0);
            if (chooseSize()) {
                return;
            }
            // Some cameras leave the end marker off every JPEG, which only a decoder forgives.
            capture.set(CAP_PROP_CONVERT_RGB, 1);
        }
        chooseSize();
    }

    /** Whether whole frames come. A camera with none of the sizes stays at its nearest to the smallest. */
    private boolean chooseSize() {
        Optional<Size> delivered = Optional.empty();
        for (Size wanted : SIZES) {
            capture.set(CAP_PROP_FRAME_WIDTH, wanted.widthPx());
            capture.set(CAP_PROP_FRAME_HEIGHT, wanted.heightPx());
            delivered = deliveredSize();
            if (delivered.equals(Optional.of(wanted))) {
                break;
            }
        }
        return delivered.isPresent();
    }

    /** Drivers claim sizes that they do not deliver, and the first frames may still be of the size before. */
    private Optional<Size> deliveredSize() {
        Optional<Size> size = Optional.empty();
        try {
            for (int i = 0; i < FRAMES_PER_TRIAL; i++) {
                Optional<Picture> frame = capture.read();
                if (frame.isPresent()) {
                    try (Picture picture = frame.get()) {
                        size = Optional.of(new Size(picture.widthPx(), picture.heightPx()));
                    }
                }
            }
            return size;
        } catch (Problem sizeIsTooMuchForTheBus) {
            return Optional.empty();
        }
    }

    private void discard(int frames) {
        for (int i = 0; i < frames; i++) {
            capture.read().ifPresent(Picture::close);
        }
    }
}
