package io.physiclaw.orchestrator.fake;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.tools.typing.Drawn;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Frame;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Legends;
import io.physiclaw.proto.vision.Likenesses;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.Slider;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Answers questions about the screen from what each frame is known to show. */
public final class FakeVision extends VisionGrpc.VisionImplBase {
    private static final long ANSWERING_MS = 25;

    /** The ids of the frames that came with their bytes. */
    public final List<String> uploads = new ArrayList<>();

    public Consumer<Question> onQuestion = question -> {};
    public Function<ScreenBox, Slider> slider = place -> Slider.getDefaultInstance();
    public Function<LookSearch, LookMatch> looks = search -> LookMatch.getDefaultInstance();

    /** It blinks between any two frames. */
    public Optional<ScreenBox> cursor = Optional.empty();

    private final TestTime time;
    private final FakeArm arm;
    private final Map<String, ByteString> files = new HashMap<>();
    private final List<StreamObserver<Answer>> streams = new ArrayList<>();

    FakeVision(TestTime time, FakeArm arm) {
        this.time = time;
        this.arm = arm;
    }

    public void forgetFrames() {
        files.clear();
    }

    public void restart() {
        forgetFrames();
        streams.forEach(stream -> stream.onError(Status.UNAVAILABLE.asException()));
        streams.clear();
    }

    @Override
    public void getStatus(Empty request, StreamObserver<VisionStatus> caller) {
        FakeArm.reply(caller, VisionStatus.newBuilder().setReady(true).build());
    }

    @Override
    public StreamObserver<Question> examine(StreamObserver<Answer> caller) {
        streams.add(caller);
        return new StreamObserver<>() {
            @Override
            public void onNext(Question question) {
                onQuestion.accept(question);
                time.pass(ANSWERING_MS);
                caller.onNext(answer(question).build());
            }

            @Override
            public void onError(Throwable failure) {}

            @Override
            public void onCompleted() {}
        };
    }

    private Answer.Builder answer(Question question) {
        Answer.Builder answer = Answer.newBuilder();
        for (Frame frame : List.of(question.getFrame(), question.getCompareWith())) {
            if (!frame.getJpeg().isEmpty()) {
                uploads.add(frame.getId());
                files.put(frame.getId(), frame.getJpeg());
            } else if (!frame.getId().isEmpty() && !files.containsKey(frame.getId())) {
                return answer.setMissingFrame(frame.getId());
            }
        }
        FakeArm.Picture now = picture(question.getFrame());
        List<Legend> inSight = now.screen().legends().stream()
                .filter(legend -> !arm.hides.test(
                        now.carriage(),
                        arm.maps.display().part(ScreenBox.of(legend.getBox())).centre()))
                .toList();
        return switch (question.getAboutCase()) {
            case READ -> answer.setView(now.screen().view());
            case COMPARE_WITH ->
                answer.setChange(change(picture(question.getCompareWith()).screen(), now.screen()));
            case READ_KEY_LAYER -> answer.setKeyLayer(Drawn.layer(inSight).orElseGet(KeyLayer::getDefaultInstance));
            case JUDGE_QUALITY -> answer.setQuality(now.screen().view().getQuality());
            case READ_CELLS -> answer.setLegends(Legends.newBuilder().addAllLegends(inSight));
            case FIND_LOOK -> answer.setMatch(looks.apply(question.getFindLook()));
            case FIND_SLIDER -> answer.setSlider(slider.apply(ScreenBox.of(question.getFindSlider())));
            case PRINT_ICON -> answer.setIconPrint(iconIn(question.getPrintIcon(), now.screen()));
            case MATCH_ICON ->
                answer.setLikenesses(Likenesses.newBuilder()
                        .addAllLikenesses(Lists.transform(
                                question.getMatchIcon().getPlacesList(),
                                place -> iconIn(place, now.screen())
                                                .equals(question.getMatchIcon().getIconPrint())
                                        ? 1.0
                                        : 0.0)));
            case MATCH_PRINTS ->
                answer.setLikenesses(Likenesses.newBuilder()
                        .addAllLikenesses(Lists.transform(
                                question.getMatchPrints().getPrintsList(),
                                print -> Lists.transform(inSight, Legend::getPrint)
                                                .contains(print)
                                        ? 1.0
                                        : 0.0)));
            default -> answer.setProblem("The fake cannot answer " + question.getAboutCase() + ".");
        };
    }

    /** An icon's confidence stands for its look. */
    private static ByteString iconIn(Box place, FakeScreen screen) {
        return ByteString.copyFromUtf8(screen.view().getIconsList().stream()
                .filter(icon -> icon.getBox().equals(place))
                .map(icon -> Double.toString(icon.getConfidence()))
                .findFirst()
                .orElse(""));
    }

    private FakeArm.Picture picture(Frame frame) {
        return arm.pictureIn(requireNonNull(files.get(frame.getId())));
    }

    private Change.Builder change(FakeScreen earlier, FakeScreen later) {
        List<ScreenBox> regions = earlier.changesTo(later);
        return Change.newBuilder()
                .setComparable(true)
                .setChangedFraction(
                        regions.stream().mapToDouble(ScreenBox::area).sum())
                .addAllRegions(Lists.transform(regions, ScreenBox::message))
                .addAllRegions(cursor.map(ScreenBox::message).stream().toList());
    }
}
