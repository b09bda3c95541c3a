package io.physiclaw.orchestrator.rig;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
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
    private static final Empty NOTHING = Empty.getDefaultInstance();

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
        VisionStatus status = link.call(() -> stub().getStatus(NOTHING));
        if (!status.getReady()) {
            throw new Problem(Problem.Kind.UNAVAILABLE, status.getDetail());
        }
        return status.getDetail();
    }

    /** The listener gets every view that is read, for whatever purpose, before its reader does. */
    public void onEachView(Consumer<View> listener) {
        viewListeners.add(listener);
    }

    public View read(Frame frame, CameraMesh area) {
        View view = ask(about(frame, area).setRead(NOTHING)).getView();
        viewListeners.forEach(listener -> listener.accept(view));
        return view;
    }

    public Change compare(Frame earlier, Frame later, CameraMesh area) {
        return askOnce(about(later, area).setCompareWith(message(earlier))).getChange();
    }

    public Quality judge(Frame frame, CameraMesh area) {
        return ask(about(frame, area).setJudgeQuality(NOTHING)).getQuality();
    }

    /** Of the whole frame, from 0 to 1. */
    public double sharpness(Frame frame) {
        return ask(about(frame).setMeasureSharpness(NOTHING)).getSharpness();
    }

    public List<ScreenBox> findRedDiscs(Frame frame, CameraMesh screen) {
        Answer answer = ask(about(frame, screen).setFindRedDiscs(NOTHING));
        return Lists.transform(answer.getDiscs().getBoxesList(), ScreenBox::of);
    }

    /** @param place the slider must lie at its heights */
    public Optional<Slider> findSlider(Frame frame, CameraMesh screen, ScreenBox place) {
        return Optional.of(
                        ask(about(frame, screen).setFindSlider(place.message())).getSlider())
                .filter(Slider::hasKnob);
    }

    public Pattern drawPattern(int columns, int rows) {
        return link.call(() -> stub().drawPattern(patternSize(columns, rows)));
    }

    public PatternSighting findPattern(Frame frame, int columns, int rows) {
        return ask(about(frame).setFindPattern(patternSize(columns, rows))).getPattern();
    }

    /** All are in fractions of the area: the page's viewport, and the size that the display should have. */
    public Outline findOutline(Frame frame, CameraMesh area, ScreenBox viewport, double width, double height) {
        var search = OutlineSearch.newBuilder()
                .setViewport(viewport.message())
                .setWidthFraction(width)
                .setHeightFraction(height);
        return ask(about(frame, area).setFindOutline(search)).getOutline();
    }

    public NavigationBar readNavigationBar(Frame frame, CameraMesh bar) {
        return ask(about(frame, bar).setReadNavigationBar(NOTHING)).getNavigationBar();
    }

    public Look traceCarriage(
            Frame onWhite, Frame onBlack, Frame elsewhereOnWhite, Frame elsewhereOnBlack, CameraMesh area) {
        var lesson = CarriageLesson.newBuilder()
                .setOnBlack(message(onBlack))
                .setElsewhereOnWhite(message(elsewhereOnWhite))
                .setElsewhereOnBlack(message(elsewhereOnBlack));
        return ask(about(onWhite, area).setTraceCarriage(lesson)).getLook();
    }

    public CellMask findSilhouette(Frame onWhite, Frame onBlack, CameraMesh area) {
        Mask mask =
                ask(about(onWhite, area).setFindSilhouette(message(onBlack))).getSilhouette();
        return new CellMask(mask.getColumns(), mask.getCells());
    }

    public List<Look> learnCarriage(List<PlacedLook> traced) {
        Answer answer = ask(Question.newBuilder().setLearnCarriage(message(traced)));
        return Lists.transform(answer.getLooks().getLooksList(), PlacedLooks.Placed::getLook);
    }

    public Look learnPhone(Frame one, Frame withCarriageElsewhere, CameraMesh area, ScreenBox display) {
        var lesson = PhoneLesson.newBuilder()
                .setWithCarriageElsewhere(message(withCarriageElsewhere))
                .setDisplay(display.message());
        return ask(about(one, area).setLearnPhone(lesson)).getLook();
    }

    public LookMatch findLook(
            Frame frame, CameraMesh area, List<PlacedLook> looks, double withinPx, double withinDegrees) {
        var search = LookSearch.newBuilder()
                .setLooks(message(looks))
                .setShiftPx(withinPx)
                .setTurnEitherWayDegrees(withinDegrees);
        return askOnce(about(frame, area).setFindLook(search)).getMatch();
    }

    /** Finds only strong changes, between frames in which the area may lie differently. */
    public Change compareBoldly(Frame earlier, CameraMesh then, Frame later, CameraMesh now) {
        return ask(about(later, now).setCompareBoldly(comparisonWith(earlier, then)))
                .getChange();
    }

    /** The same, in the part around a target that is not hidden. The target is in fractions of the area. */
    public Change compareAround(
            Frame earlier,
            CameraMesh then,
            Frame later,
            CameraMesh now,
            CellMask hidden,
            ScreenPoint target,
            int radiusPx) {
        var surroundings = BoldComparison.Surroundings.newBuilder()
                .setIgnored(Mask.newBuilder().setColumns(hidden.columns()).setCells(hidden.cells()))
                .setTargetX(target.x())
                .setTargetY(target.y())
                .setRadiusPx(radiusPx);
        var comparison = comparisonWith(earlier, then).setOnly(surroundings);
        return ask(about(later, now).setCompareBoldly(comparison)).getChange();
    }

    public Optional<KeyLayer> readKeyLayer(Frame frame, CameraMesh screen, ScreenBox area) {
        return Optional.of(ask(about(frame, screen).setReadKeyLayer(area.message()))
                        .getKeyLayer())
                .filter(layer -> layer.getKind() != KeyLayer.Kind.KIND_UNSPECIFIED);
    }

    public List<Legend> readCells(Frame frame, CameraMesh screen, List<ScreenBox> cells) {
        return ask(about(frame, screen).setReadCells(Cells.newBuilder().addAllBoxes(boxes(cells))))
                .getLegends()
                .getLegendsList();
    }

    public List<Double> matchPrints(Frame frame, CameraMesh screen, List<Print> prints) {
        return ask(about(frame, screen).setMatchPrints(Prints.newBuilder().addAllPrints(prints)))
                .getLikenesses()
                .getLikenessesList();
    }

    public ByteString printIcon(Frame frame, CameraMesh screen, ScreenBox icon) {
        return ask(about(frame, screen).setPrintIcon(icon.message())).getIconPrint();
    }

    /** For each place, from 0 to 1. */
    public List<Double> matchIcon(Frame frame, CameraMesh screen, ByteString print, List<ScreenBox> places) {
        return ask(about(frame, screen)
                        .setMatchIcon(
                                IconSearch.newBuilder().setIconPrint(print).addAllPlaces(boxes(places))))
                .getLikenesses()
                .getLikenessesList();
    }

    public View merge(List<Frame> frames, CameraMesh screen, ScreenBox region) {
        var merger = Merger.newBuilder()
                .addAllFrames(frames.stream().skip(1).map(VisionClient::message).toList())
                .setRegion(region.message());
        return ask(about(frames.get(0), screen).setMerge(merger)).getView();
    }

    public View readScreenshot(Screenshot screenshot, ScreenBox region) {
        return ask(Question.newBuilder()
                        .setFrame(message(screenshot.id(), screenshot.file()))
                        .setReadScreenshot(region.message()))
                .getView();
    }

    public Change compareScreenshot(Frame frame, CameraMesh screen, Screenshot screenshot, List<ScreenBox> ignored) {
        var how = ScreenshotComparison.newBuilder()
                .setScreenshot(message(screenshot.id(), screenshot.file()))
                .addAllIgnored(boxes(ignored));
        return ask(about(frame, screen).setCompareScreenshot(how)).getChange();
    }

    public ButtonLook learnButton(Frame frame, CameraMesh screen) {
        return ask(about(frame, screen).setLearnButton(NOTHING)).getButton();
    }

    public LookMatch findButton(Frame frame, CameraMesh area, List<Double> look) {
        return ask(about(frame, area).setFindButton(ButtonLook.newBuilder().addAllSteps(look)))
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

    private static Question.Builder about(Frame frame, CameraMesh area) {
        return about(frame).setMesh(area.message());
    }

    private static Question.Builder about(Frame frame) {
        return Question.newBuilder().setFrame(message(frame));
    }

    private static io.physiclaw.proto.vision.Frame message(Frame frame) {
        return message(frame.id(), frame.jpeg());
    }

    private static io.physiclaw.proto.vision.Frame message(String id, ByteString picture) {
        return io.physiclaw.proto.vision.Frame.newBuilder()
                .setId(id)
                .setJpeg(picture)
                .build();
    }

    private static PlacedLooks.Builder message(List<PlacedLook> looks) {
        PlacedLooks.Builder all = PlacedLooks.newBuilder();
        looks.forEach(each ->
                all.addLooksBuilder().setLook(each.look()).setXPx(each.xPx()).setYPx(each.yPx()));
        return all;
    }

    private static List<Box> boxes(List<ScreenBox> boxes) {
        return Lists.transform(boxes, ScreenBox::message);
    }

    private static PatternSize patternSize(int columns, int rows) {
        return PatternSize.newBuilder().setColumns(columns).setRows(rows).build();
    }

    private static BoldComparison.Builder comparisonWith(Frame earlier, CameraMesh then) {
        return BoldComparison.newBuilder().setEarlier(message(earlier)).setEarlierMesh(then.message());
    }

    private VisionGrpc.VisionBlockingStub stub() {
        return VisionGrpc.newBlockingStub(link.channel()).withDeadlineAfter(QUICK);
    }
}
