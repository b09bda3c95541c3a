package io.physiclaw.arm.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import nu.pattern.OpenCV;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.videoio.VideoWriter;
import org.opencv.videoio.Videoio;

/** The real library, on the only things that it can open without a camera. */
class OpenCvCaptureTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void loadLibrary() {
        OpenCV.loadLocally();
    }

    @Test
    void readsAFilmToItsEnd() throws IOException {
        String film = folder.resolve("film.avi").toString();
        var writer = new VideoWriter(film, Videoio.CAP_OPENCV_MJPEG, DeviceSource.MJPG, 10, new Size(160, 120));
        for (int red = 0; red < 200; red += 5) {
            writer.write(new Mat(120, 160, CvType.CV_8UC3, new Scalar(0, 0, red)));
        }
        writer.release();

        Capture capture = OpenCvCapture.open(film, Videoio.CAP_OPENCV_MJPEG).orElseThrow();
        try (var source = DeviceSource.open(capture, CaptureBackend.V4L2, Optional.empty(), Optional.empty());
                CapturedFrame earlier = source.read().orElseThrow();
                CapturedFrame later = source.read().orElseThrow()) {
            assertThat(later.checksum()).isNotEqualTo(earlier.checksum());
            JpegFrame jpeg = later.toJpeg();
            assertThat(JpegScanner.firstIn(jpeg.bytes().toByteArray())).contains(new JpegFrame(jpeg.bytes(), 160, 120));
            int red = (ImageIO.read(jpeg.bytes().newInput()).getRGB(80, 60) >> 16) & 0xFF;
            assertThat(red)
                    .as("the 21st frame, after one trial and the warm-up")
                    .isCloseTo(100, within(4));

            assertThat(source.hold(new ExposureHold(16, Optional.empty(), Optional.empty(), Optional.empty())))
                    .isFalse();
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 40; i++) {
                            source.read().ifPresent(CapturedFrame::close);
                        }
                    })
                    .hasMessageContaining("gives no pictures");
        }
    }

    @Test
    void passesAnUndecodedBufferThroughWithoutItsPadding() {
        var encoded = new MatOfByte();
        Imgcodecs.imencode(
                ".jpg",
                Imgcodecs.imdecode(new MatOfByte(Jpegs.noise(64, 48, 1)), Imgcodecs.IMREAD_COLOR),
                encoded,
                new MatOfInt(Imgcodecs.IMWRITE_JPEG_RST_INTERVAL, 2));
        byte[] jpeg = encoded.toArray();

        CapturedFrame padded =
                OpenCvCapture.pictureIn(row(jpeg, jpeg.length + 100)).orElseThrow();

        assertThat(padded.toJpeg().bytes().toByteArray()).isEqualTo(jpeg);
        assertThat(OpenCvCapture.pictureIn(row(jpeg, jpeg.length - 100))).isEmpty();
    }

    @Test
    void explainsADeviceThatIsNoCamera() throws IOException {
        var address =
                CameraAddress.parse(Files.createFile(folder.resolve("video0")).toString());

        assertThatThrownBy(() ->
                        new LocalCameras(CaptureBackend.V4L2, folder, Optional.empty()).open(address, Optional.empty()))
                .hasMessageContainingAll("Cannot open the camera", "video group");
    }

    private static Mat row(byte[] bytes, int length) {
        return new MatOfByte(Arrays.copyOf(bytes, length)).reshape(1, 1);
    }
}
