package io.physiclaw.vision.rpc;

import com.google.common.primitives.Doubles;
import io.physiclaw.proto.vision.ButtonLook;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.View;
import io.physiclaw.vision.button.ButtonRings;
import io.physiclaw.vision.button.LearnedButton;
import io.physiclaw.vision.capture.FrameStack;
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
            Mats mats, Mat first, List<PictureFile> others, Box region, Rectifier rectifier, ScreenReader reader) {
        try (var stack = new FrameStack(rectifier.rectify(mats, first))) {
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

    static View read(Mats mats, Mat screenshot, Box region, ScreenReader reader) {
        return closeUp(Pixels.fitted(mats, screenshot, LONGEST_READ_EDGE_PX), region, reader)
                .build();
    }

    static ButtonLook learnButton(Mats mats, Mat frame, Mesh screen) {
        try (var rectifier = new Rectifier(screen)) {
            return LearnedButton.learn(rectifier.rectify(mats, frame))
                    .map(button -> ButtonLook.newBuilder()
                            .setBox(VisionMessages.box(button.box()))
                            .addAllSteps(button.steps())
                            .build())
                    .orElse(ButtonLook.getDefaultInstance());
        }
    }

    static LookMatch findButton(Mats mats, Mat frame, Mesh area, ButtonLook look) {
        try (var rectifier = new Rectifier(area)) {
            Mat patch = rectifier.rectify(mats, frame);
            ButtonRings.Match match =
                    new ButtonRings(patch, look.getStepsCount()).find(Doubles.toArray(look.getStepsList()));
            return LookMatch.newBuilder()
                    .setXPx(match.x() - (patch.cols() - 1) / 2.0)
                    .setYPx(match.y() - (patch.rows() - 1) / 2.0)
                    .setScore(match.score())
                    .build();
        }
    }

    /** The listing covers the whole screen, whatever the picture does. */
    private static View.Builder closeUp(Mat screen, Box region, ScreenReader reader) {
        return ViewMessages.view(
                new ScreenInterpreter().interpret(screen, reader),
                shown -> AnnotatedView.closeUp(screen, shown, region));
    }
}
