package io.physiclaw.console.work;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.proto.aids.SetupAidsGrpc;
import io.physiclaw.proto.orchestrator.CalibrateRequest;
import io.physiclaw.proto.orchestrator.CalibrationEvent;
import io.physiclaw.proto.orchestrator.LiftAnswers;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.orchestrator.TestDriveRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Holds the rig for the set-up wizard, so that nothing else moves the arm, and runs the calibration that ends the wizard. */
public final class SetupRun {
    /** A forgotten wizard must not keep jobs off the rig for good. */
    private static final Duration LONGEST_LOAN = Duration.ofHours(1);

    private final ServiceClient rig;
    private volatile Optional<Context.CancellableContext> loan = Optional.empty();
    private volatile Optional<BackgroundCall<CalibrationEvent>> calibration = Optional.empty();
    private volatile Optional<LiftProgress> lift = Optional.empty();

    /** @param answers those that led to the question */
    public record LiftProgress(List<Boolean> answers, LiftQuestion question) {}

    public SetupRun(ServiceClient rig) {
        this.rig = rig;
    }

    public boolean hasCarriage() {
        return loan.filter(call -> !call.isCancelled()).isPresent();
    }

    public Optional<BackgroundCall.Snapshot<CalibrationEvent>> calibration() {
        return calibration.map(BackgroundCall::snapshot);
    }

    public boolean isCalibrating() {
        return calibration().filter(BackgroundCall.Snapshot::running).isPresent();
    }

    public boolean isPageOpen() {
        return rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.getPageState(NOTHING))
                .getOpen();
    }

    /** Has the phone show its circle. The position is unknown from then on. */
    public synchronized void borrowCarriage() {
        if (hasCarriage()) {
            return;
        }
        if (!isPageOpen()) {
            throw new Problem("No phone has the page open. Go back to the step Phone, and scan the code.");
        }
        rig.ask(SetupGrpc::newBlockingStub, setup -> setup.awaitPage(NOTHING));
        Context.CancellableContext call = Context.ROOT.withCancellation();
        CompletableFuture.delayedExecutor(LONGEST_LOAN.toSeconds(), TimeUnit.SECONDS)
                .execute(call::close);
        call.run(() -> rig.call(() ->
                SetupGrpc.newBlockingStub(rig.channel()).borrowCarriage(NOTHING).next()));
        loan = Optional.of(call);
        calibration = Optional.empty();
        lift = Optional.empty();
    }

    /** Stops a calibration before its next stroke, and forgets it. */
    public void cancel() {
        calibration = Optional.empty();
        loan.ifPresent(Context.CancellableContext::close);
    }

    public synchronized void jog(TestDriveRequest move) {
        idleLoan().run(() -> rig.ask(SetupGrpc::newBlockingStub, setup -> setup.testDrive(move)));
    }

    public Optional<LiftProgress> lift() {
        return lift;
    }

    public synchronized void beginLiftSearch() {
        searchLift(List.of());
    }

    /** @param answered how many answers the page knew of, so that a stale page cannot answer another question */
    public synchronized void answerAboutLift(int answered, boolean yes) {
        List<Boolean> answers = new ArrayList<>(lift.map(LiftProgress::answers)
                .filter(earlier -> earlier.size() == answered)
                .orElseThrow(() -> new Problem("That question is no longer open. Load the page again.")));
        answers.add(yes);
        searchLift(answers);
    }

    public synchronized void calibrate() {
        Context.CancellableContext call = idleLoan();
        var progress = new BackgroundCall<CalibrationEvent>(rig, call::close);
        calibration = Optional.of(progress);
        call.run(() -> SetupGrpc.newStub(rig.channel()).calibrate(CalibrateRequest.getDefaultInstance(), progress));
    }

    public synchronized void findPosition() {
        try (Context.CancellableContext call = idleLoan()) {
            call.run(() -> rig.ask(SetupGrpc::newBlockingStub, setup -> setup.findPosition(NOTHING)));
        }
    }

    private void searchLift(List<Boolean> answers) {
        lift = Optional.empty();
        LiftAnswers request = LiftAnswers.newBuilder().addAllYes(answers).build();
        idleLoan().run(() -> {
            LiftQuestion next = rig.ask(SetupGrpc::newBlockingStub, setup -> setup.findLift(request));
            lift = Optional.of(new LiftProgress(answers, next));
        });
    }

    private Context.CancellableContext idleLoan() {
        if (isCalibrating()) {
            throw new Problem("A calibration is running. Wait for its end, or cancel it.");
        }
        return loan.filter(call -> !call.isCancelled())
                .orElseThrow(() -> new Problem("Set-up no longer has the carriage. Begin the step Tip again."));
    }
}
