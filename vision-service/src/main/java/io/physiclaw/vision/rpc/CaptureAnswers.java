package io.physiclaw.vision.rpc;

import com.google.common.primitives.Doubles;
import io.physiclaw.proto.vision.ButtonLook;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.ScreenshotComparison;
import io.physiclaw.proto.vision.View;
import io.physiclaw.vision.button.LearnedButton;
import io.physiclaw.vision.button.ButtonRings;
import io.physiclaw.vision.capture.FrameStack;
import io.physiclaw.vision.capture.ScreenshotMatch;
import io.physiclaw.vision.change.Change;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.listing.AnnotatedView;
import io.physiclaw.vision.quality.Quality;
import io.physiclaw.vision.reading.ScreenReader;
import io.physiclaw.vision.screen.ScreenInterpreter;
import java.util.List;
import org.opencv.core.Mat;

/** Answers the questions behind the screenshot tool, and those about the button that runs the Shortcuts. */
final class CaptureAnswers {
    private static final int LONGEST_READ_EDGE_PX = 3000;

    private CaptureAnswers() {}

    static View merge(
            Mat first,
            List<PictureFile> others,
            io.physiclaw.proto.vision.Box region,
            Rectifier rectifier,
            ScreenReader reader) {
        try (var mats = new Mats();
                var stack = new FrameStack(rectifier.rectify(mats, first))) {
            for (PictureFile file : others) {
                try (var scratch = new Mats()) {
                    stack.add(rectifier.rectify(scratch, file.colour(scratch)));
                }
            }
            Mat screen = stack.mean(mats);
            return closeUp(screen, region, reader)
                    .setQuality(VisionMessages.quality(Quality.of(Pixels.grey(mats, screen))))
                    .build();
        }
    }

    static View read(Mat screenshot, io.physiclaw.proto.vision.Box region, ScreenReader reader) {
        try (var mats = new Mats()) {
            return closeUp(Pixels.fitted(mats, screenshot, LONGEST_READ_EDGE_PX), region, reader)
                    .build();
        }
    }

    static io.physiclaw.proto.vision.Change compare(
            Mat frame, Rectifier rectifier, Mat screenshot, ScreenshotComparison how) {
        try (var mats = new Mats()) {
            List<Box> regions = ScreenshotMatch.differences(
                    rectifier.rectify(mats, frame),
                    screenshot,
                    how.getIgnoredList().stream().map(VisionMessages::box).toList());
            return VisionMessages.change(new Change(
                    true, regions, regions.stream().mapToDouble(Box::area).sum()));
        }
    }

    static ButtonLook learnButton(Mat frame, Mesh screen) {
        try (var mats = new Mats();
                var rectifier = new Rectifier(screen)) {
            return LearnedButton.learn(rectifier.rectify(mats, frame))
                    .map(button -> ButtonLook.newBuilder()
                            .setBox(VisionMessages.box(button.box()))
                            .addAllSteps(button.steps())
                            .build())
                    .orElse(ButtonLook.getDefaultInstance());
        }
    }

    static LookMatch findButton(Mat frame, Mesh area, ButtonLook look) {
        try (var mats = new Mats();
                var rectifier = new Rectifier(area)) {
            Mat patch = rectifier.rectify(mats, frame);
            ButtonRings.Match match = new ButtonRings(patch, look.getStepsCount()).find(Doubles.toArray(look.getStepsList()));
            return LookMatch.newBuilder()
                    .setXPx(match.x() - (patch.cols() - 1) / 2.0)
                    .setYPx(match.y() - (patch.rows() - 1) / 2.0)
                    .setScore(match.score())
                    .build();
        }
    }

    /** The listing covers the whole screen, whatever the picture does. */
    private static View.Builder closeUp(Mat screen, io.physiclaw.proto.vision.Box region, ScreenReader reader) {
        return ViewMessages.view(
                new ScreenInterpreter().interpret(screen, reader),
                shown -> AnnotatedView.closeUp(screen, shown, VisionMessages.box(region)));
    }
}
