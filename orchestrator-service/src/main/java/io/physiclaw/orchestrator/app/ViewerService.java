package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.Context;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.rig.CameraFeed;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.LiveView;
import io.physiclaw.orchestrator.session.RigLock;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.tools.TouchList;
import io.physiclaw.proto.viewer.Action;
import io.physiclaw.proto.viewer.ActionResult;
import io.physiclaw.proto.viewer.ActionResult.Failure;
import io.physiclaw.proto.viewer.Screen;
import io.physiclaw.proto.viewer.ScreenId;
import io.physiclaw.proto.viewer.ViewerGrpc;
import io.physiclaw.proto.vision.Picture;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import java.time.Instant;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** The live view and its touches, by gRPC. */
@GrpcService
@Blocking
public class ViewerService extends ViewerGrpc.ViewerImplBase {
    private final CameraFeed feed;
    private final RigLock lock;
    private final ToolRegistry tools;
    private final Callers callers;
    private final LiveView live;
    private final GrpcAnswers answers;
    private final TouchHistory history = new TouchHistory();

    /** Every browser is one caller, whose view must not be swapped under its call. */
    private final Lock acting = new ReentrantLock();

    ViewerService(
            LiveView live, CameraFeed feed, RigLock lock, ToolRegistry tools, Callers callers, GrpcAnswers answers) {
        this.feed = feed;
        this.lock = lock;
        this.tools = tools;
        this.callers = callers;
        this.live = live;
        this.answers = answers;
    }

    @Override
    public void getFrame(Empty request, StreamObserver<CameraFrame> response) {
        answers.send(response, () -> {
            Frame frame = feed.nextForViewer();
            return CameraFrame.newBuilder()
                    .setJpeg(frame.jpeg())
                    .setClockMs(frame.clockMs())
                    .setWidthPx(frame.size().width())
                    .setHeightPx(frame.size().height())
                    .build();
        });
    }

    @Override
    public void look(Empty request, StreamObserver<Screen> response) {
        answers.send(response, () -> {
            Screen.Builder screen = Screen.newBuilder();
            live.look()
                    .ifPresent(shown -> screen.setId(shown.id())
                            .setPictureWithheld(shown.view().getAnnotatedJpeg().isEmpty())
                            .addAllRows(ListingText.rowsOf(shown.view()).toList())
                            .setWarning(ListingText.warnings(
                                    shown.view(), shown.observation().caveats())));
            return screen.setHeldByAgent(lock.isReserved())
                    .setBusy(live.isBusy())
                    .build();
        });
    }

    @Override
    public void getPicture(ScreenId screen, StreamObserver<Picture> response) {
        answers.send(
                response,
                () -> Picture.newBuilder()
                        .setFile(live.require(screen.getId()).view().getAnnotatedJpeg())
                        .build());
    }

    @Override
    public void act(Action action, StreamObserver<ActionResult> response) {
        // Not the context that the server's stop cancels: a gesture may finish, as any caller's does.
        Context call = Context.current();
        answers.send(response, () -> {
            if (!acting.tryLock()) {
                throw new Problem("Another gesture from the console is under way. Nothing was touched.");
            }
            try {
                return resultOf(run(action, call));
            } finally {
                acting.unlock();
            }
        });
    }

    @Override
    public void listTouches(Empty request, StreamObserver<TouchList> response) {
        answers.send(response, history::list);
    }

    private static ActionResult resultOf(ToolResponse response) {
        return ActionResult.newBuilder()
                .setReply(ToolMessages.summary(response))
                .setFailure(
                        switch (response.failure().orElse(Problem.Kind.OTHER)) {
                            case CANCELLED -> Failure.CANCELLED;
                            case OUT_OF_TIME -> Failure.OUT_OF_TIME;
                            case BUSY -> Failure.BUSY;
                            case UNAVAILABLE -> Failure.UNAVAILABLE;
                            case POSITION_UNKNOWN -> Failure.POSITION_UNKNOWN;
                            case STALE_VIEW -> Failure.STALE_VIEW;
                            case SCREEN_CHANGED -> Failure.SCREEN_CHANGED;
                            case NEEDS_APPROVAL -> Failure.NEEDS_APPROVAL;
                            case OTHER -> Failure.FAILURE_UNSPECIFIED;
                        })
                .setTouchedNothing(response.touchedNothing())
                .build();
    }

    private ToolResponse run(Action action, Context call) {
        Tool tool = ToolMessages.named(action.getTool(), tools.tools());
        Caller caller = callers.named("console", "a touch in the console");
        var touch = TouchList.Touch.newBuilder().setTool(tool.name()).setArgumentsJson(action.getArgumentsJson());
        if (!action.getScreenId().isEmpty()) {
            LiveView.Shown aimedBy = live.require(action.getScreenId());
            tools.phone().noteSeen(caller, aimedBy.observation());
            touch.setView(aimedBy.view().toBuilder().clearAnnotatedJpeg());
        }
        ToolResponse response = tools.call(tool, ToolMessages.arguments(action.getArgumentsJson()), caller, call);
        if (!response.failed()) {
            history.add(touch.build(), Instant.now());
        }
        return response;
    }
}
