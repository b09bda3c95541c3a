package io.physiclaw.orchestrator.app;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.Empty;
import io.grpc.Context;
import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.orchestrator.payment.PayingTask;
import io.physiclaw.orchestrator.payment.PaymentGate;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneEvents;
import io.physiclaw.orchestrator.session.RigLock;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.proto.tools.EndedTask;
import io.physiclaw.proto.tools.HoldEvent;
import io.physiclaw.proto.tools.HoldRequest;
import io.physiclaw.proto.tools.PhoneEvent;
import io.physiclaw.proto.tools.ToolCall;
import io.physiclaw.proto.tools.ToolList;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.tools.ToolsGrpc;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Serves the tools to the built-in agent by gRPC, and reserves the phone for its sessions. */
@GrpcService
@Blocking
public class ToolsService extends ToolsGrpc.ToolsImplBase {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final long RETRY_MS = 500;

    /** @param lasts is cancelled when the hold ends, and its calls with it */
    private record Session(HoldRequest request, Context lasts) {
        PayingTask task() {
            return new PayingTask(request.getTaskKey(), request.getJobKey(), request.getDescription());
        }
    }

    private final ToolRegistry tools;
    private final CalibrationStore calibrations;
    private final RigLock lock;
    private final Approvals approvals;
    private final PhoneEvents phoneEvents;
    private final GrpcAnswers answers;
    private final Map<String, Session> sessions = new ConcurrentHashMap<>();

    ToolsService(
            ToolRegistry tools,
            CalibrationStore calibrations,
            RigLock lock,
            Approvals approvals,
            PhoneEvents phoneEvents,
            GrpcAnswers answers) {
        this.tools = tools;
        this.calibrations = calibrations;
        this.lock = lock;
        this.approvals = approvals;
        this.phoneEvents = phoneEvents;
        this.answers = answers;
    }

    @Override
    public void listTools(Empty request, StreamObserver<ToolList> response) {
        ToolList.Builder list = ToolList.newBuilder();
        if (calibrations.find().isPresent()) {
            list.setPhone(calibrations.navigation() == Navigation.IOS_GESTURES ? "an iPhone" : "an Android phone");
        }
        tools.toolsUnderGuard()
                .forEach(tool -> list.addToolsBuilder()
                        .setName(tool.name())
                        .setDescription(tool.description())
                        .setInputSchemaJson(JSON.valueToTree(tool.inputSchema()).toString())
                        .setOnlyLooks(tool.effect() == Tool.Effect.LOOKS));
        response.onNext(list.build());
        response.onCompleted();
    }

    @Override
    public void hold(HoldRequest request, StreamObserver<HoldEvent> events) {
        String id = UUID.randomUUID().toString();
        Context.CancellableContext lasts = Context.ROOT.withCancellation();
        ((ServerCallStreamObserver<HoldEvent>) events).setOnCancelHandler(lasts::close);
        awaitHold(id, new Session(request, lasts), events, "");
    }

    @Override
    public void call(ToolCall call, StreamObserver<ToolReply> response) {
        Session session = sessions.get(call.getHoldId());
        if (session == null) {
            response.onError(Status.NOT_FOUND
                    .withDescription("The hold on the phone has ended.")
                    .asException());
            return;
        }
        Context.CancellableContext request = Context.current().withCancellation();
        Context.CancellationListener stop = ended -> request.cancel(null);
        session.lasts().addListener(stop, Runnable::run);
        try (request) {
            response.onNext(run(call, session.task(), request));
        } catch (Problem problem) {
            response.onNext(ToolReply.newBuilder()
                    .setFailed(true)
                    .setReport(problem.getMessage())
                    .build());
        } finally {
            session.lasts().removeListener(stop);
        }
        response.onCompleted();
    }

    @Override
    public void endTask(EndedTask task, StreamObserver<Empty> response) {
        answers.confirm(response, () -> approvals.endTask(task.getTaskKey()));
    }

    @Override
    public void watch(Empty request, StreamObserver<PhoneEvent> events) {
        ((ServerCallStreamObserver<PhoneEvent>) events).setOnCancelHandler(phoneEvents.listen(events::onNext));
        approvals.recentDecisions().forEach(phoneEvents::send);
    }

    private void awaitHold(String id, Session session, StreamObserver<HoldEvent> events, String lastReason) {
        if (session.lasts().isCancelled()) {
            return;
        }
        Optional<String> reason = lock.tryReserve(id, session.request().getTriggered());
        if (reason.isPresent()) {
            if (!reason.get().equals(lastReason)) {
                events.onNext(HoldEvent.newBuilder().setWaiting(reason.get()).build());
            }
            CompletableFuture.delayedExecutor(RETRY_MS, TimeUnit.MILLISECONDS)
                    .execute(() -> awaitHold(id, session, events, reason.get()));
            return;
        }
        sessions.put(id, session);
        session.lasts()
                .addListener(
                        ended -> {
                            sessions.remove(id);
                            lock.release(id);
                            tools.phone().forget(id);
                            approvals.endCheckoutOf(session.task());
                        },
                        Runnable::run);
        events.onNext(HoldEvent.newBuilder().setHoldId(id).build());
    }

    private ToolReply run(ToolCall call, PayingTask task, Context request) {
        Tool tool = ToolMessages.named(call.getName(), tools.toolsUnderGuard());
        PaymentGate gate = approvals.gateFor(task);
        ToolResponse response = tools.call(
                tool, ToolMessages.arguments(call.getArgumentsJson()), new Caller(call.getHoldId(), gate), request);
        ToolReply.Builder message = ToolMessages.summary(response)
                .setListing(response.listing())
                .setApprovalId(gate.asked().orElse(""));
        response.view().ifPresent(message::setView);
        return message.build();
    }
}
