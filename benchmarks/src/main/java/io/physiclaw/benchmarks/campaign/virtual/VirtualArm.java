package io.physiclaw.benchmarks.campaign.virtual;

import com.google.protobuf.Empty;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.arm.app.Messages;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.arm.AnchorRequest;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.SetTravelRequest;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.StrokeResult;
import io.physiclaw.simulator.firmware.Firmware;
import java.util.function.Function;

/** Serves the arm's contract from whichever process is alive. */
final class VirtualArm extends ArmGrpc.ArmImplBase {
    private static final long RESTART_MS = 4000;
    private static final long LONGEST_DELAY_MS = 10_000;

    private final VirtualTime time;
    private final Firmware board;
    private final VirtualLink link;
    private final VirtualCamera camera;
    private ArmProcess process;
    private boolean repeating;
    private boolean delayingContacts;

    VirtualArm(VirtualTime time, Firmware board, VirtualLink link, VirtualCamera camera) {
        this.time = time;
        this.board = board;
        this.link = link;
        this.camera = camera;
        process = new ArmProcess(time, board);
        board.onHangUp(() -> process.hangUp());
        camera.start(() -> process.clockMs());
    }

    void hear(byte[] bytes) {
        process.hear(bytes);
    }

    /** Each stroke arrives twice, as from a proxy that retries. */
    void setRepeating(boolean repeating) {
        this.repeating = repeating;
    }

    /** The worst moment for a stall: after the camera's last look. */
    void setDelayingContacts(boolean delaying) {
        delayingContacts = delaying;
    }

    void kill() {
        process.kill();
        link.setDown(true);
        time.after(RESTART_MS, () -> {
            process = new ArmProcess(time, board);
            link.setDown(false);
        });
    }

    @Override
    public void getStatus(Empty request, StreamObserver<ArmStatus> caller) {
        answer(caller, arm -> Messages.status(arm, process.clockMs(), true).build());
    }

    @Override
    public void anchor(AnchorRequest request, StreamObserver<Empty> caller) {
        answer(caller, arm -> {
            arm.anchor(
                    request.getEpoch(),
                    Messages.required("position", request.hasPosition(), request.getPosition()),
                    Messages.travel(request.getTravel()));
            return Empty.getDefaultInstance();
        });
    }

    @Override
    public void setTravel(SetTravelRequest request, StreamObserver<Empty> caller) {
        answer(caller, arm -> {
            arm.setTravel(request.getEpoch(), Messages.travel(request.getTravel()));
            return Empty.getDefaultInstance();
        });
    }

    @Override
    public void runStroke(Stroke request, StreamObserver<StrokeResult> caller) {
        if (request.getContactCase() != Stroke.ContactCase.CONTACT_NOT_SET) {
            time.passUntil(() -> !delayingContacts, LONGEST_DELAY_MS);
        }
        answer(caller, arm -> {
            long endedMs = arm.run(Messages.stroke(request), () -> false);
            if (repeating) {
                repeat(request, arm);
            }
            return StrokeResult.newBuilder().setEndedClockMs(endedMs).build();
        });
    }

    @Override
    public void watchCamera(Empty request, StreamObserver<CameraFrame> caller) {
        camera.admit((ServerCallStreamObserver<CameraFrame>) caller);
    }

    private static void repeat(Stroke request, Arm arm) {
        try {
            arm.run(Messages.stroke(request), () -> false);
        } catch (Problem unheard) {
            // The caller gets the answer to the first.
        }
    }

    private <T> void answer(StreamObserver<T> caller, Function<Arm, T> request) {
        link.answer(caller, () -> process.ask(request));
    }
}
