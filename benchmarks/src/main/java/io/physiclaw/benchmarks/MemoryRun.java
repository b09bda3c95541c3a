package io.physiclaw.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.Quantiles;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.StatusException;
import io.physiclaw.common.link.Credential;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.Frame;
import io.physiclaw.proto.vision.Mesh;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.ServiceProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nu.pattern.OpenCV;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Sends vision-service 1080p frames, no two alike, and notes its resident memory after each. */
record MemoryRun(List<Double> residentMb, double peakMb) {
    private static final int FRAME_WIDTH = 1920;
    private static final int FRAME_HEIGHT = 1080;
    private static final Rect GLASS = new Rect(210, 190, 1500, 700);

    /** @param readEvery how many frames show each screen. The first is read, and the others compared, as in settling */
    static MemoryRun over(List<Path> screens, int frames, int readEvery)
            throws IOException, InterruptedException, StatusException {
        OpenCV.loadLocally();
        try (var installation = new Installation();
                Command server = installation.run("server")) {
            server.awaitLine("physiclaw setup hardware");
            var vision = ServiceProcess.of(Credential.Link.VISION, server, installation);
            ManagedChannel channel = vision.connect();
            try {
                var call = VisionGrpc.newBlockingV2Stub(channel).examine();
                var picture = new Mat(FRAME_HEIGHT, FRAME_WIDTH, CvType.CV_8UC3, Scalar.all(40));
                List<Double> residentMb = new ArrayList<>();
                Frame earlier = Frame.getDefaultInstance();
                Frame frame = film(picture, screens.get(0), 0);
                for (int count = 0; count < frames; count++) {
                    var question = Question.newBuilder().setFrame(frame).setMesh(mesh());
                    call.write((count % readEvery == 0
                                    ? question.setRead(Empty.getDefaultInstance())
                                    : question.setCompareWith(earlier))
                            .build());
                    earlier = frame;
                    frame = film(picture, screens.get((count + 1) / readEvery % screens.size()), count + 1);
                    Answer answer = call.read();
                    checkState(!answer.hasProblem(), answer.getProblem());
                    residentMb.add(vision.residentMb());
                }
                return new MemoryRun(residentMb, vision.peakMb());
            } finally {
                channel.shutdownNow();
            }
        }
    }

    /** The median of a quarter of the run, from 1 to 4. */
    double inQuarter(int quarter) {
        int length = residentMb.size() / 4;
        return Quantiles.median().compute(residentMb.subList((quarter - 1) * length, quarter * length));
    }

    private static Frame film(Mat picture, Path screen, int count) {
        Mat upright = Imgcodecs.imread(screen.toString());
        Mat glass = picture.submat(GLASS);
        var file = new MatOfByte();
        Imgproc.resize(upright, upright, new Size(/* width= */ GLASS.height, /* height= */ GLASS.width));
        Imgproc.putText(
                upright, "No. " + count, new Point(250, 40), Imgproc.FONT_HERSHEY_SIMPLEX, 1, Scalar.all(128), 2);
        Core.rotate(upright, glass, Core.ROTATE_90_CLOCKWISE);
        Imgcodecs.imencode(".jpg", picture, file);
        ByteString jpeg = ByteString.copyFrom(file.toArray());
        Stream.of(upright, glass, file).forEach(Mat::release);
        return Frame.newBuilder().setId(Integer.toString(count)).setJpeg(jpeg).build();
    }

    /** The phone lies on its side, with its top to the right. */
    private static Mesh mesh() {
        float left = GLASS.x;
        float right = left + GLASS.width;
        float top = GLASS.y;
        float bottom = top + GLASS.height;
        return Mesh.newBuilder()
                .setColumns(2)
                .setRows(2)
                .addAllXPx(List.of(right, right, left, left))
                .addAllYPx(List.of(top, bottom, top, bottom))
                .setWidthPx(GLASS.height)
                .setHeightPx(GLASS.width)
                .build();
    }
}
