package io.physiclaw.vision.icons;

import com.google.common.io.Resources;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.listing.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/** Finds and names the icons on an upright screen. Any thread may call it. */
public final class IconReader implements AutoCloseable {
    private final IconDetector detector;
    private final IconNamer namer;

    /** @param ownDetector the user's, in place of the bundled one */
    public IconReader(Optional<Path> ownDetector, InferenceDevice device) {
        detector = ownDetector
                .map(file -> triedOut(file, device))
                .orElseGet(() -> new IconDetector(bundled("detector.onnx"), device));
        namer = new IconNamer(bundled("namer.onnx"), device);
    }

    public List<Element> read(Mat screen) {
        return namer.name(screen, detector.find(screen));
    }

    @Override
    public void close() {
        detector.close();
        namer.close();
    }

    private static IconDetector triedOut(Path file, InferenceDevice device) {
        try (var mats = new Mats()) {
            var detector = new IconDetector(Files.readAllBytes(file), device);
            try {
                detector.find(mats.own(Mat.zeros(1000, 460, CvType.CV_8UC3)));
                return detector;
            } catch (Problem e) {
                detector.close();
                throw e;
            }
        } catch (IOException e) {
            throw unusable(file, "It cannot be read (%s).".formatted(e), e);
        } catch (Problem e) {
            throw unusable(file, e.getMessage(), e);
        }
    }

    private static Problem unusable(Path file, String reason, Exception cause) {
        return new Problem(
                "Cannot use the icon detector %s. %s Correct or clear vision.icon_detector.".formatted(file, reason),
                cause);
    }

    private static byte[] bundled(String name) {
        try {
            return Resources.toByteArray(Resources.getResource(IconReader.class, "/icons/" + name));
        } catch (IOException | IllegalArgumentException e) {
            throw new Problem("This build lacks the icon model %s. Build PhysiClaw again.".formatted(name), e);
        }
    }
}
