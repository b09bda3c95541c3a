package io.physiclaw.vision.rpc;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.CarriageLesson;
import io.physiclaw.proto.vision.Cells;
import io.physiclaw.proto.vision.Frame;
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
import io.physiclaw.vision.change.Change;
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
import java.util.List;
import java.util.function.Function;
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
        var answer = Answer.newBuilder();
        return switch (question.getAboutCase()) {
            case READ -> answer.setView(read(question)).build();
            case COMPARE_WITH ->
                answer.setChange(VisionMessages.change(compare(question))).build();
            case JUDGE_QUALITY ->
                answer.setQuality(VisionMessages.quality(judge(question))).build();
            case FIND_PATTERN -> answer.setPattern(findPattern(question)).build();
            case FIND_OUTLINE -> answer.setOutline(findOutline(question)).build();
            case TRACE_CARRIAGE -> answer.setLook(traceCarriage(question)).build();
            case FIND_SILHOUETTE ->
                answer.setSilhouette(findSilhouette(question)).build();
            case LEARN_CARRIAGE ->
                answer.setLooks(LandmarkAnswers.learnCarriage(question.getLearnCarriage()))
                        .build();
            case LEARN_PHONE -> answer.setLook(learnPhone(question)).build();
            case FIND_LOOK -> answer.setMatch(findLook(question)).build();
            case COMPARE_BOLDLY -> answer.setChange(compareBoldly(question)).build();
            case READ_KEY_LAYER ->
                aboutKeys(
                        question,
                        keys -> answer.setKeyLayer(keys.readLayer(
                                question.getReadKeyLayer(), reader.get().text())));
            case READ_CELLS ->
                aboutKeys(
                        question,
                        keys -> answer.setLegends(keys.readCells(
                                question.getReadCells(), reader.get().text())));
            case MATCH_PRINTS ->
                aboutKeys(question, keys -> answer.setLikenesses(keys.matchPrints(question.getMatchPrints())));
            case PRINT_ICON -> answer.setIconPrint(printIcon(question).bgr()).build();
            case MATCH_ICON -> answer.setLikenesses(matchIcon(question)).build();
            case FIND_RED_DISCS -> answer.setDiscs(findRedDiscs(question)).build();
            case FIND_SLIDER -> answer.setSlider(findSlider(question)).build();
            case MERGE ->
                answer.setView(CaptureAnswers.merge(
                                decoded(question.getFrame()).colour(),
                                Lists.transform(question.getMerge().getFramesList(), files::open),
                                question.getMerge().getRegion(),
                                rectifier(mesh(question)),
                                reader.get()))
                        .build();
            case READ_SCREENSHOT ->
                answer.setView(CaptureAnswers.read(
                                decoded(question.getFrame()).colour(), question.getReadScreenshot(), reader.get()))
                        .build();
            case COMPARE_SCREENSHOT ->
                answer.setChange(compareScreenshot(question)).build();
            case LEARN_BUTTON ->
                answer.setButton(CaptureAnswers.learnButton(
                                decoded(question.getFrame()).grey(), mesh(question)))
                        .build();
            case FIND_BUTTON ->
                answer.setMatch(CaptureAnswers.findButton(
                                decoded(question.getFrame()).grey(), mesh(question), question.getFindButton()))
                        .build();
            case READ_NAVIGATION_BAR ->
                answer.setNavigationBar(readNavigationBar(question)).build();
            case MEASURE_SHARPNESS ->
                answer.setSharpness(Focus.sharpness(decoded(question.getFrame()).grey()))
                        .build();
            case ABOUT_NOT_SET ->
                throw new Problem(
                        "The question asks for nothing that this vision service knows. Run the same release at both ends.");
        };
    }

    @Override
    public void close() {
        frames.close();
        rectifiers.close();
    }

    private View read(Question question) {
        try (var mats = new Mats()) {
            Mat screen = rectifier(mesh(question))
                    .rectify(mats, decoded(question.getFrame()).colour());
            Mat grey = Pixels.grey(mats, screen);
            try (InferenceWorkers.Job<Quality> quality = InferenceWorkers.start(() -> Quality.of(grey))) {
                return ViewMessages.view(
                                interpreter.interpret(screen, reader.get()), shown -> AnnotatedView.jpeg(screen, shown))
                        .setQuality(VisionMessages.quality(quality.result()))
                        .build();
            }
        }
    }

    private Change compare(Question question) {
        DecodedFrame earlier = decoded(question.getCompareWith());
        try (InferenceWorkers.Job<Mat> before = InferenceWorkers.start(earlier::colourAtHalfSize)) {
            Mat after = decoded(question.getFrame()).colourAtHalfSize();
            return Change.between(
                    before.result(), after, rectifier(mesh(question).halved()));
        }
    }

    private IconTemplate printIcon(Question question) {
        try (var mats = new Mats()) {
            return IconTemplate.of(VisionMessages.box(question.getPrintIcon()), atHalfSize(mats, question));
        }
    }

    private Likenesses matchIcon(Question question) {
        try (var mats = new Mats()) {
            var template = new IconTemplate(question.getMatchIcon().getIconPrint());
            Mat screen = atHalfSize(mats, question);
            return Likenesses.newBuilder()
                    .addAllLikenesses(Lists.transform(
                            question.getMatchIcon().getPlacesList(),
                            place -> template.likenessTo(VisionMessages.box(place), screen)))
                    .build();
        }
    }

    private Mat atHalfSize(Mats mats, Question question) {
        return rectifier(mesh(question).halved())
                .rectify(mats, decoded(question.getFrame()).colourAtHalfSize());
    }

    private Cells findRedDiscs(Question question) {
        try (var mats = new Mats()) {
            Mat screen = atHalfSize(mats, question);
            return Cells.newBuilder()
                    .addAllBoxes(RedDiscs.in(screen).stream()
                            .map(VisionMessages::box)
                            .toList())
                    .build();
        }
    }

    private io.physiclaw.proto.vision.Slider.Builder findSlider(Question question) {
        try (var mats = new Mats()) {
            Mat screen = rectifier(mesh(question))
                    .rectify(mats, decoded(question.getFrame()).colour());
            var message = io.physiclaw.proto.vision.Slider.newBuilder();
            Slider.near(VisionMessages.box(question.getFindSlider()), screen)
                    .ifPresent(slider -> message.setTrack(VisionMessages.box(slider.track()))
                            .setKnob(VisionMessages.box(slider.knob())));
            return message;
        }
    }

    private Quality judge(Question question) {
        try (var mats = new Mats()) {
            return Quality.of(rectifier(mesh(question))
                    .rectify(mats, decoded(question.getFrame()).grey()));
        }
    }

    private PatternSighting findPattern(Question question) {
        return VisionMessages.sighting(CornerFinder.find(
                decoded(question.getFrame()).grey(), VisionMessages.board(question.getFindPattern())));
    }

    private Outline findOutline(Question question) {
        try (var mats = new Mats()) {
            DecodedFrame frame = decoded(question.getFrame());
            Rectifier rectifier = rectifier(mesh(question));
            var outline = Outline.newBuilder();
            DisplayFinder.find(frame.grey(), rectifier, VisionMessages.expected(question.getFindOutline()))
                    .map(VisionMessages::box)
                    .ifPresent(outline::setDisplay);
            return outline.setJpeg(ByteString.copyFrom(
                            JpegEncoder.encode(DisplayFinder.forMarking(mats, frame.colour(), rectifier))))
                    .build();
        }
    }

    private io.physiclaw.proto.vision.NavigationBar readNavigationBar(Question question) {
        try (var mats = new Mats()) {
            Mat strip = rectifier(mesh(question))
                    .rectify(mats, decoded(question.getFrame()).grey());
            return io.physiclaw.proto.vision.NavigationBar.valueOf(
                    NavigationBar.in(strip).name());
        }
    }

    private Look traceCarriage(Question question) {
        CarriageLesson lesson = question.getTraceCarriage();
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.traceCarriage(
                    decoded(question.getFrame()),
                    decoded(lesson.getOnBlack()),
                    List.of(decoded(lesson.getElsewhereOnWhite()), decoded(lesson.getElsewhereOnBlack())));
        }
    }

    private Mask findSilhouette(Question question) {
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.findSilhouette(decoded(question.getFrame()), decoded(question.getFindSilhouette()));
        }
    }

    private Look learnPhone(Question question) {
        PhoneLesson lesson = question.getLearnPhone();
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.learnPhone(
                    decoded(question.getFrame()), decoded(lesson.getWithCarriageElsewhere()), lesson.getDisplay());
        }
    }

    private LookMatch findLook(Question question) {
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.find(decoded(question.getFrame()), question.getFindLook());
        }
    }

    private io.physiclaw.proto.vision.Change compareBoldly(Question question) {
        BoldComparison how = question.getCompareBoldly();
        try (var landmarks = new LandmarkAnswers(mesh(question))) {
            return landmarks.compareBoldly(decoded(how.getEarlier()), decoded(question.getFrame()), how);
        }
    }

    private Answer aboutKeys(Question question, Function<KeyAnswers, Answer.Builder> answer) {
        try (var keys = new KeyAnswers(decoded(question.getFrame()), rectifier(mesh(question)))) {
            return answer.apply(keys).build();
        }
    }

    private io.physiclaw.proto.vision.Change compareScreenshot(Question question) {
        ScreenshotComparison how = question.getCompareScreenshot();
        Mat screenshot = decoded(how.getScreenshot()).grey();
        return CaptureAnswers.compare(decoded(question.getFrame()).grey(), rectifier(mesh(question)), screenshot, how);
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
