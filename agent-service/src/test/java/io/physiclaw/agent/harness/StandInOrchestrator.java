package io.physiclaw.agent.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.Empty;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.proto.tools.EndedTask;
import io.physiclaw.proto.tools.HoldEvent;
import io.physiclaw.proto.tools.HoldRequest;
import io.physiclaw.proto.tools.PhoneEvent;
import io.physiclaw.proto.tools.ToolCall;
import io.physiclaw.proto.tools.ToolList;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.tools.ToolsGrpc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Serves a {@link StandInPhone} by the orchestrator's contract. */
public final class StandInOrchestrator extends ToolsGrpc.ToolsImplBase implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    public final StandInPhone phone = new StandInPhone();

    /** Given each tool's name. If one throws, no reply is sent. */
    public volatile Consumer<String> beforeCall = tool -> {};

    public volatile Consumer<String> afterCall = tool -> {};

    /** As when an MCP client is at work. */
    public volatile boolean keepsTriggersWaiting;

    /** The keys of the tasks whose requests to pay have been withdrawn. */
    public final List<String> endedTasks = new CopyOnWriteArrayList<>();

    private final Map<String, HoldRequest> holds = new ConcurrentHashMap<>();
    private final List<HoldRequest> requests = new CopyOnWriteArrayList<>();
    private final List<StreamObserver<PhoneEvent>> watchers = new CopyOnWriteArrayList<>();
    private final Server server;

    public StandInOrchestrator() throws IOException {
        server = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                .addService(this)
                .build()
                .start();
    }

    public String address() {
        return Loopback.HOST + ":" + server.getPort();
    }

    public List<HoldRequest> requests() {
        return List.copyOf(requests);
    }

    public boolean isHeld() {
        return !holds.isEmpty();
    }

    public boolean isWatched() {
        return !watchers.isEmpty();
    }

    public void alert(String... lines) {
        tell(PhoneEvent.newBuilder().setAlert(PhoneEvent.Alert.newBuilder().addAllLines(List.of(lines))));
    }

    public void showBanner(String from, String text) {
        phone.receive(from, text);
        tell(PhoneEvent.newBuilder()
                .setBanner(PhoneEvent.Banner.newBuilder().addLines(from).addLines(text)));
    }

    public void decide(String taskKey, String approvalId, boolean approved) {
        if (approved) {
            phone.approvePayment();
        }
        tell(PhoneEvent.newBuilder()
                .setDecision(PhoneEvent.Decision.newBuilder()
                        .setApprovalId(approvalId)
                        .setTaskKey(taskKey)
                        .setApproved(approved)));
    }

    @Override
    public void listTools(Empty request, StreamObserver<ToolList> caller) {
        ToolList.Builder list = ToolList.newBuilder().setPhone("an iPhone");
        Map.of("tap", "element", "swipe", "element", "type_text", "text", "open_app", "name")
                .forEach((name, parameter) -> add(list, name, parameter));
        List.of("peek", "unlock_phone", "home_screen", "go_back").forEach(name -> add(list, name, "picture"));
        caller.onNext(list.build());
        caller.onCompleted();
    }

    @Override
    public void hold(HoldRequest request, StreamObserver<HoldEvent> caller) {
        String id = UUID.randomUUID().toString();
        ((ServerCallStreamObserver<HoldEvent>) caller).setOnCancelHandler(() -> holds.remove(id));
        requests.add(request);
        if (request.getTriggered() && keepsTriggersWaiting) {
            caller.onNext(
                    HoldEvent.newBuilder().setWaiting("A client is at work.").build());
        } else {
            holds.put(id, request);
            caller.onNext(HoldEvent.newBuilder().setHoldId(id).build());
        }
    }

    @Override
    public void call(ToolCall call, StreamObserver<ToolReply> caller) {
        ((ServerCallStreamObserver<ToolReply>) caller).setOnCancelHandler(() -> {});
        try {
            String task = holds.get(call.getHoldId()).getDescription();
            beforeCall.accept(call.getName());
            ToolReply reply = phone.call(task, call.getName(), JSON.readTree(call.getArgumentsJson()));
            afterCall.accept(call.getName());
            caller.onNext(reply);
            caller.onCompleted();
        } catch (IOException | RuntimeException e) {
            caller.onError(Status.UNAVAILABLE.asException());
        }
    }

    @Override
    public void endTask(EndedTask task, StreamObserver<Empty> caller) {
        endedTasks.add(task.getTaskKey());
        caller.onNext(Empty.getDefaultInstance());
        caller.onCompleted();
    }

    @Override
    public void watch(Empty request, StreamObserver<PhoneEvent> caller) {
        ((ServerCallStreamObserver<PhoneEvent>) caller).setOnCancelHandler(() -> watchers.remove(caller));
        watchers.add(caller);
    }

    @Override
    public void close() {
        server.shutdownNow();
    }

    private synchronized void tell(PhoneEvent.Builder event) {
        watchers.forEach(watcher -> watcher.onNext(event.build()));
    }

    private static void add(ToolList.Builder list, String name, String parameter) {
        list.addToolsBuilder()
                .setName(name)
                .setDescription("Does " + name)
                .setOnlyLooks(name.equals("peek"))
                .setInputSchemaJson(
                        "{\"type\":\"object\",\"properties\":{\"%s\":{\"type\":\"string\"}}}".formatted(parameter));
    }
}
