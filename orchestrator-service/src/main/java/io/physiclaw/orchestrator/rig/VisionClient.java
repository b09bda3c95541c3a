package io.physiclaw.orchestrator.rig;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.ButtonLook;
import io.physiclaw.proto.vision.CarriageLesson;
import io.physiclaw.proto.vision.Cells;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.IconSearch;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import io.physiclaw.proto.vision.Mask;
import io.physiclaw.proto.vision.Merger;
import io.physiclaw.proto.vision.Mesh;
import io.physiclaw.proto.vision.NavigationBar;
import io.physiclaw.proto.vision.Outline;
import io.physiclaw.proto.vision.OutlineSearch;
import io.physiclaw.proto.vision.Pattern;
import io.physiclaw.proto.vision.PatternSighting;
import io.physiclaw.proto.vision.PatternSize;
import io.physiclaw.proto.vision.PhoneLesson;
import io.physiclaw.proto.vision.PlacedLooks;
import io.physiclaw.proto.vision.Print;
import io.physiclaw.proto.vision.Prints;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.ScreenshotComparison;
import io.physiclaw.proto.vision.Slider;
import io.physiclaw.proto.vision.View;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The client through which vision-service is asked about frames. */
public final class VisionClient {
    private static final Duration QUICK = Duration.ofSeconds(5);

    private static final int ANSWERS_KEPT = 8;

    private final ServiceLink link;

    /** The check after one touch and the check before the next ask the same of the same frame. */
    private final Cache<Question, Answer> recent = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(ANSWERS_KEPT)
            .build();

    private final List<Consumer<View>> viewListeners = new CopyOnWriteArrayList<>();
    private @Nullable QuestionStream stream;

    public VisionClient(ServiceLink link) {
        this.link = link;
    }

    /** Which models are in use, or a {@link Problem} that says why the screen cannot be read yet. */
    public String requireReady() {
        VisionStatus status = link.call(() -> stub().getStatus(Empty.getDefaultInstance()));
        if (!status.getReady()) {
            throw new Problem(Problem.Kind.UNAVAILABLE, status.getDetail());
        }
        return status.getDetail();
    }

    /** The listener gets every view that is read, for whatever purpose, before its reader does. */
    public void onEachView(Consumer<View> listener) {
        viewListeners.add(listener);
    }

    public View read(Frame frame, Mesh area) {
        View view = ask(about(frame).setMesh(area).setRead(Empty.getDefaultInstance()))
                .getView();
        viewListeners.forEach(listener -> listener.accept(view));
        return view;
    }

    public Change compare(Frame earlier, Frame later, Mesh area) {
        return askOnce(about(later).setMesh(area).setCompareWith(message(earlier)))
                .getChange();
    }

    public Quality judge(Frame frame, Mesh area) {
        return ask(about(frame).setMesh(area).setJudgeQuality(Empty.getDefaultInstance()))
                .getQuality();
    }

    /** Of the whole frame, from 0 to 1. */
    public double sharpness(Frame frame) {
        return ask(about(frame).setMeasureSharpness(Empty.getDefaultInstance())).getSharpness();
    }

    public List<Box> findRedDiscs(Frame frame, Mesh screen) {
        return ask(about(frame).setMesh(screen).setFindRedDiscs(Empty.getDefaultInstance()))
                .getDiscs()
                .getBoxesList();
    }

    /** @param place the slider must lie at its heights */
    public Optional<Slider> findSlider(Frame frame, Mesh screen, Box place) {
        return Optional.of(
                        ask(about(frame).setMesh(screen).setFindSlider(place)).getSlider())
                .filter(Slider::hasKnob);
    }

    public Pattern drawPattern(PatternSize size) {
        return link.call(() -> stub().drawPattern(size));
    }

    public PatternSighting findPattern(Frame frame, PatternSize size) {
        return ask(about(frame).setFindPattern(size)).getPattern();
    }

    public Outline findOutline(Frame frame, Mesh area, OutlineSearch search) {
        return ask(about(frame).setMesh(area).setFindOutline(search)).getOutline();
    }

    public NavigationBar readNavigationBar(Frame frame, Mesh bar) {
        return ask(about(frame).setMesh(bar).setReadNavigationBar(Empty.getDefaultInstance()))
                .getNavigationBar();
    }

    public Look traceCarriage(Frame onWhite, Frame onBlack, Frame elsewhereOnWhite, Frame elsewhereOnBlack, Mesh area) {
        var lesson = CarriageLesson.newBuilder()
                .setOnBlack(message(onBlack))
                .setElsewhereOnWhite(message(elsewhereOnWhite))
                .setElsewhereOnBlack(message(elsewhereOnBlack));
        return ask(about(onWhite).setMesh(area).setTraceCarriage(lesson)).getLook();
    }

    public Mask findSilhouette(Frame onWhite, Frame onBlack, Mesh area) {
        return ask(about(onWhite).setMesh(area).setFindSilhouette(message(onBlack)))
                .getSilhouette();
    }

    public PlacedLooks learnCarriage(PlacedLooks traced) {
        return ask(Question.newBuilder().setLearnCarriage(traced)).getLooks();
    }

    public Look learnPhone(Frame one, Frame withCarriageElsewhere, Mesh area, Box display) {
        var lesson = PhoneLesson.newBuilder()
                .setWithCarriageElsewhere(message(withCarriageElsewhere))
                .setDisplay(display);
        return ask(about(one).setMesh(area).setLearnPhone(lesson)).getLook();
    }

    public LookMatch findLook(Frame frame, Mesh area, LookSearch search) {
        return askOnce(about(frame).setMesh(area).setFindLook(search)).getMatch();
    }

    public Change compareBoldly(Frame earlier, Frame later, Mesh area, BoldComparison.Builder how) {
        return ask(about(later).setMesh(area).setCompareBoldly(how.setEarlier(message(earlier))))
                .getChange();
    }

    public Optional<KeyLayer> readKeyLayer(Frame frame, Mesh screen, Box area) {
        return Optional.of(
                        ask(about(frame).setMesh(screen).setReadKeyLayer(area)).getKeyLayer())
                .filter(layer -> layer.getKind() != KeyLayer.Kind.KIND_UNSPECIFIED);
    }

    public List<Legend> readCells(Frame frame, Mesh screen, List<Box> cells) {
        return ask(about(frame).setMesh(screen).setReadCells(Cells.newBuilder().addAllBoxes(cells)))
                .getLegends()
                .getLegendsList();
    }

    public List<Double> matchPrints(Frame frame, Mesh screen, List<Print> prints) {
        return ask(about(frame)
                        .setMesh(screen)
                        .setMatchPrints(Prints.newBuilder().addAllPrints(prints)))
                .getLikenesses()
                .getLikenessesList();
    }

    public ByteString printIcon(Frame frame, Mesh screen, Box icon) {
        return ask(about(frame).setMesh(screen).setPrintIcon(icon)).getIconPrint();
    }

    /** For each place, from 0 to 1. */
    public List<Double> matchIcon(Frame frame, Mesh screen, ByteString print, List<Box> places) {
        return ask(about(frame)
                        .setMesh(screen)
                        .setMatchIcon(
                                IconSearch.newBuilder().setIconPrint(print).addAllPlaces(places)))
                .getLikenesses()
                .getLikenessesList();
    }

    public View merge(List<Frame> frames, Mesh screen, ScreenBox region) {
        var merger = Merger.newBuilder()
                .addAllFrames(frames.stream().skip(1).map(VisionClient::message).toList())
                .setRegion(region.message());
        return ask(about(frames.get(0)).setMesh(screen).setMerge(merger)).getView();
    }

    public View readScreenshot(Screenshot screenshot, ScreenBox region) {
        return ask(Question.newBuilder().setFrame(screenshot.message()).setReadScreenshot(region.message()))
                .getView();
    }

    public Change compareScreenshot(Frame frame, Mesh screen, Screenshot screenshot, List<ScreenBox> ignored) {
        var how = ScreenshotComparison.newBuilder()
                .setScreenshot(screenshot.message())
                .addAllIgnored(ignored.stream().map(ScreenBox::message).toList());
        return ask(about(frame).setMesh(screen).setCompareScreenshot(how)).getChange();
    }

    public ButtonLook learnButton(Frame frame, Mesh screen) {
        return ask(about(frame).setMesh(screen).setLearnButton(Empty.getDefaultInstance()))
                .getButton();
    }

    public LookMatch findButton(Frame frame, Mesh area, List<Double> look) {
        return ask(about(frame)
                        .setMesh(area)
                        .setFindButton(ButtonLook.newBuilder().addAllSteps(look)))
                .getMatch();
    }

    private Answer askOnce(Question.Builder question) {
        return recent.asMap().computeIfAbsent(question.build(), any -> ask(question));
    }

    private synchronized Answer ask(Question.Builder question) {
        if (stream == null || !stream.isOpen()) {
            stream = new QuestionStream(link);
        }
        Answer answer = stream.ask(question.build());
        if (answer.hasProblem()) {
            throw new Problem(answer.getProblem());
        }
        return answer;
    }

    private static Question.Builder about(Frame frame) {
        return Question.newBuilder().setFrame(message(frame));
    }

    private static io.physiclaw.proto.vision.Frame message(Frame frame) {
        return io.physiclaw.proto.vision.Frame.newBuilder()
                .setId(frame.id())
                .setJpeg(frame.jpeg())
                .build();
    }

    private VisionGrpc.VisionBlockingStub stub() {
        return VisionGrpc.newBlockingStub(link.channel()).withDeadlineAfter(QUICK);
    }
}
