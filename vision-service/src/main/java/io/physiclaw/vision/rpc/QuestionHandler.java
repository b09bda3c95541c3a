package io.physiclaw.vision.rpc;

import static io.physiclaw.vision.rpc.VisionMessages.box;
import static io.physiclaw.vision.rpc.VisionMessages.boxes;
import static io.physiclaw.vision.rpc.VisionMessages.change;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.CarriageLesson;
import io.physiclaw.proto.vision.Cells;
import io.physiclaw.proto.vision.Frame;
import io.physiclaw.proto.vision.IconSearch;
import io.physiclaw.proto.vision.Likenesses;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.Mask;
import io.physiclaw.proto.vision.Outline;
import io.physiclaw.proto.vision.PatternSighting;
import io.physiclaw.proto.vision.PhoneLesson;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.ScreenshotComparison;
import io.physiclaw.proto.vision.View;
import io.physiclaw.vision.badge.RedDiscs;
import io.physiclaw.vision.capture.ScreenshotMatch;
import io.physiclaw.vision.change.Change;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.JpegEncoder;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.inference.InferenceWorkers;
import io.physiclaw.vision.listing.AnnotatedView;
import io.physiclaw.vision.navigation.NavigationBar;
import io.physiclaw.vision.outline.DisplayFinder;
import io.physiclaw.vision.pattern.CornerFinder;
import io.physiclaw.vision.quality.Focus;
import io.physiclaw.vision.quality.Quality;
import io.physiclaw.vision.reading.ScreenReader;
import io.physiclaw.vision.screen.ScreenInterpreter;
import io.physiclaw.vision.slider.Slider;
import io.physiclaw.vision.system.IconTemplate;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import java.util.function.Supplier;
import org.opencv.core.Mat;

/** Answers the questions of one stream, one at a time. */
final class QuestionHandler implements AutoCloseable {
    private static final int FRAMES_KEPT = 4;
    private static final int MESHES_KEPT = 6;

    private final Supplier<ScreenReader> reader;
    private final FrameFiles files = new FrameFiles();
    private final RecentCache<String, DecodedFrame> frames = new RecentCache<>(FRAMES_KEPT, DecodedFrame::close);
    private final RecentCache<Mesh, Rectifier> rectifiers = new RecentCache<>(MESHES_KEPT, Rectifier::close);
    private final ScreenInterpreter interpreter = new ScreenInterpreter();

    QuestionHandler(Supplier<ScreenReader> reader) {
        this.reader = reader;
    }

    Answer answer(Question question) {
        try (var mats = new Mats()) {
            return answer(mats, question).build();
        }
    }

    @Override
    public void close() {
        frames.close();
        rectifiers.close();
    }

    private Answer.Builder answer(Mats mats, Question question) {
        var answer = Answer.newBuilder();
        return switch (question.getAboutCase()) {
            case READ -> answer.setView(read(mats, question));
            case COMPARE_WITH -> answer.setChange(change(compare(question)));
            case JUDGE_QUALITY -> answer.setQuality(VisionMessages.quality(Quality.of(greyScreen(mats, question))));
            case FIND_PATTERN -> answer.setPattern(findPattern(question));
            case FIND_OUTLINE -> answer.setOutline(findOutline(mats, question));
            case TRACE_CARRIAGE -> answer.setLook(traceCarriage(question));
            case FIND_SILHOUETTE -> answer.setSilhouette(findSilhouette(question));
            case LEARN_CARRIAGE -> answer.setLooks(LandmarkAnswers.learnCarriage(question.getLearnCarriage()));
            case LEARN_PHONE -> answer.setLook(learnPhone(question));
            case FIND_LOOK -> answer.setMatch(findLook(question));
            case COMPARE_BOLDLY -> answer.setChange(compareBoldly(question));
            case READ_KEY_LAYER ->
                answer.setKeyLayer(keys(mats, question).readLayer(question.getReadKeyLayer(), text()));
            case READ_CELLS -> answer.setLegends(keys(mats, question).readCells(question.getReadCells(), text()));
            case MATCH_PRINTS -> answer.setLikenesses(keys(mats, question).matchPrints(question.getMatchPrints()));
            case PRINT_ICON ->
                answer.setIconPrint(IconTemplate.of(box(question.getPrintIcon()), halfSizeScreen(mats, question))
                        .bgr());
            case MATCH_ICON -> answer.setLikenesses(matchIcon(mats, question));
            case FIND_RED_DISCS ->
                answer.setDiscs(Cells.newBuilder().addAllBoxes(boxes(RedDiscs.in(halfSizeScreen(mats, question)))));
            case FIND_SLIDER -> answer.setSlider(findSlider(mats, question));
            case MERGE -> answer.setView(merge(mats, question));
            case READ_SCREENSHOT ->
                answer.setView(CaptureAnswers.read(
                        mats, frame(question).colour(), box(question.getReadScreenshot()), reader.get()));
            case COMPARE_SCREENSHOT -> answer.setChange(change(compareScreenshot(mats, question)));
            case LEARN_BUTTON ->
                answer.setButton(
                        CaptureAnswers.learnButton(mats, frame(question).grey(), mesh(question)));
            case FIND_BUTTON ->
                answer.setMatch(CaptureAnswers.findButton(
                        mats, frame(question).grey(), mesh(question), question.getFindButton()));
            case READ_NAVIGATION_BAR ->
                answer.setNavigationBar(io.physiclaw.proto.vision.NavigationBar.valueOf(
                        NavigationBar.in(greyScreen(mats, question)).name()));
            case MEASURE_SHARPNESS ->
                answer.setSharpness(Focus.sharpness(frame(question).grey()));
            case ABOUT_NOT_SET ->
                throw new Problem(
                        "The question asks for nothing that this vision service knows. Run the same release at both ends.");
        };
    }

    private View.Builder read(Mats mats, Question question) {
        Mat screen = colourScreen(mats, question);
        Mat grey = Pixels.grey(mats, screen);
        try (InferenceWorkers.Job<Quality> quality = InferenceWorkers.start(() -> Quality.of(grey))) {
            return ViewMessages.view(
                            interpreter.interpret(screen, reader.get()), shown -> AnnotatedView.jpeg(screen, shown))
                    .setQuality(VisionMessages.quality(quality.result()));
        }
    }

    private Change compare(Question question) {
        DecodedFrame earlier = decoded(question.getCompareWith());
        try (InferenceWorkers.Job<Mat> before = InferenceWorkers.start(earlier::colourAtHalfSize)) {
            Mat after = frame(question).colourAtHalfSize();
            return Change.between(
                    before.result(), after, rectifier(mesh(question).halved()));
        }
    }

    private Likenesses.Builder matchIcon(Mats mats, Question question) {
        IconSearch search = question.getMatchIcon();
        var template = new IconTemplate(search.getIconPrint());
        Mat screen = halfSizeScreen(mats, question);
        return Likenesses.newBuilder()
                .addAllLikenesses(
                        Lists.transform(search.getPlacesList(), place -> template.likenessTo(box(place), screen)));
    }

    private io.physiclaw.proto.vision.Slider.Builder findSlider(Mats mats, Question question) {
        var message = io.physiclaw.proto.vision.Slider.newBuilder();
        Slider.near(box(question.getFindSlider()), colourScreen(mats, question))
                .ifPresent(slider -> message.setTrack(box(slider.track())).setKnob(box(slider.knob())));
        return message;
    }

    private PatternSighting findPattern(Question question) {
        return VisionMessages.sighting(
                CornerFinder.find(frame(question).grey(), VisionMessages.board(question.getFindPattern())));
    }

    private Outline.Builder findOutline(Mats mats, Question question) {
        DecodedFrame frame = frame(question);
        Rectifier rectifier = rectifier(mesh(question));
        var outline = Outline.newBuilder();
        DisplayFinder.find(frame.grey(), rectifier, VisionMessages.expected(question.getFindOutline()))
                .ifPresent(display -> outline.setDisplay(box(display)));
        return outline.setJpeg(
                ByteString.copyFrom(JpegEncoder.encode(DisplayFinder.forMarking(mats, frame.colour(), rectifier))));
    }

    private Look traceCarriage(Question question) {
        CarriageLesson lesson = question.getTraceCarriage();
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.traceCarriage(
                    frame(question),
                    decoded(lesson.getOnBlack()),
                    List.of(decoded(lesson.getElsewhereOnWhite()), decoded(lesson.getElsewhereOnBlack())));
        }
    }

    private Mask findSilhouette(Question question) {
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.findSilhouette(frame(question), decoded(question.getFindSilhouette()));
        }
    }

    private Look learnPhone(Question question) {
        PhoneLesson lesson = question.getLearnPhone();
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.learnPhone(
                    frame(question), decoded(lesson.getWithCarriageElsewhere()), lesson.getDisplay());
        }
    }

    private LookMatch findLook(Question question) {
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.find(frame(question), question.getFindLook());
        }
    }

    private io.physiclaw.proto.vision.Change compareBoldly(Question question) {
        BoldComparison how = question.getCompareBoldly();
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.compareBoldly(decoded(how.getEarlier()), frame(question), how);
        }
    }

    private View merge(Mats mats, Question question) {
        return CaptureAnswers.merge(
                mats,
                frame(question).colour(),
                Lists.transform(question.getMerge().getFramesList(), files::open),
                box(question.getMerge().getRegion()),
                rectifier(mesh(question)),
                reader.get());
    }

    private Change compareScreenshot(Mats mats, Question question) {
        ScreenshotComparison how = question.getCompareScreenshot();
        Mat screenshot = decoded(how.getScreenshot()).grey();
        List<Box> ignored =
                how.getIgnoredList().stream().map(VisionMessages::box).toList();
        return Change.in(true, ScreenshotMatch.differences(greyScreen(mats, question), screenshot, ignored));
    }

    private KeyAnswers keys(Mats mats, Question question) {
        return new KeyAnswers(mats, greyScreen(mats, question));
    }

    private TextReader text() {
        return reader.get().text();
    }

    private Mat colourScreen(Mats mats, Question question) {
        return rectifier(mesh(question)).rectify(mats, frame(question).colour());
    }

    private Mat greyScreen(Mats mats, Question question) {
        return rectifier(mesh(question)).rectify(mats, frame(question).grey());
    }

    private Mat halfSizeScreen(Mats mats, Question question) {
        return rectifier(mesh(question).halved()).rectify(mats, frame(question).colourAtHalfSize());
    }

    private DecodedFrame frame(Question question) {
        return decoded(question.getFrame());
    }

    private DecodedFrame decoded(Frame frame) {
        return frames.get(frame.getId(), () -> new DecodedFrame(files.open(frame)));
    }

    private Rectifier rectifier(Mesh mesh) {
        return rectifiers.get(mesh, () -> new Rectifier(mesh));
    }

    private static Mesh mesh(Question question) {
        return VisionMessages.mesh(question.getMesh());
    }
}
