package io.physiclaw.orchestrator.fake;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.grpc.Context;
import io.grpc.ManagedChannel;
import io.grpc.Server;
import io.grpc.inprocess.InProcessChannelBuilder;
import io.grpc.inprocess.InProcessServerBuilder;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.RigMeters;
import io.physiclaw.orchestrator.rig.ServiceLink;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.session.RigLock;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.PositionTrust;
import io.physiclaw.orchestrator.touch.TouchGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.UnaryOperator;

/** The real tools over fakes of the other services, on one thread and a virtual clock. */
public final class TestRig implements AutoCloseable {
    /** In version 1 of the format. */
    public static final String CALIBRATION = """
            {"version": 1, "navigation": "IOS_GESTURES",
             "display": {"left": 0, "top": -100, "width": 400, "height": 800},
             "arm": {"xMm": {"perPixelAcross": 0.16, "perPixelDown": 0, "atOrigin": -32},
                     "yMm": {"perPixelAcross": 0, "perPixelDown": -0.16, "atOrigin": 48}},
             "runUp": {"slackMm": 0.5}, "park": {"xMm": -36, "yMm": 68},
             "camera": {"frame": {"width": 1920, "height": 1080},
                        "perspective": {"a": 0, "b": 0.0016, "c": -0.48, "d": -0.0016, "e": 0, "f": 0.32, "g": 0, "h": 0},
                        "lens": {"k1": -0.02, "k2": 0, "centreX": 0, "centreY": 0}},
             "landmarks": {"carriage": null, "phone": null,
                           "phoneDrift": {"about": {"x": 200, "y": 300}, "degrees": 0, "acrossPx": 0, "downPx": 0}},
             "cameraLagMs": 250}""";

    public final TestTime time = new TestTime();
    public final Calibration maps;
    public final FakeArm arm;
    public final FakeVision vision;
    public final CalibratedRig rig;
    public final PhoneAccess phone;
    public TouchGate gate = TouchGate.OPEN;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Server server;
    private final ManagedChannel channel;
    private final ToolRegistry tools;

    /** Starts parked, as after a clean stop. */
    public TestRig(Path state, Navigation navigation) throws IOException {
        Files.writeString(state.resolve("calibration.json"), CALIBRATION.replace("IOS_GESTURES", navigation.name()));
        Files.writeString(state.resolve("position.json"), """
                {"version": 1, "epoch": "an earlier one", "parkedAtStop": true}""");
        var calibrations = new CalibrationStore(state, Optional.empty());
        maps = calibrations.require();
        arm = new FakeArm(time, maps);
        vision = new FakeVision(time, arm);
        String name = InProcessServerBuilder.generateName();
        server = InProcessServerBuilder.forName(name)
                .directExecutor()
                .addService(arm)
                .addService(vision)
                .build()
                .start();
        channel = InProcessChannelBuilder.forName(name).directExecutor().build();
        Rig hardware = Rig.over(
                new ServiceLink("arm-service", channel, time),
                new ServiceLink("vision-service", channel, time),
                calibrations::cameraLagMs,
                new RigMeters(new CompositeMeterRegistry()));
        rig = new CalibratedRig(
                hardware, calibrations, new PositionTrust(hardware, calibrations, state), any -> new FakeLocator(arm));
        phone = new PhoneAccess(rig, new RigLock(Duration.ZERO, time), new Bridge(state), timer);
        tools = new ToolRegistry(phone, new KeyboardMemory(), state, UnaryOperator.identity(), timer);
    }

    /** Shows the screen for long enough that every new frame has it. */
    public void show(FakeScreen screen) {
        arm.screen = screen;
        time.pass(1000);
    }

    public ToolResponse peek() {
        return call("peek", Map.of());
    }

    public List<Tool> tools() {
        return tools.toolsUnderGuard();
    }

    public ToolResponse call(String name, String json) {
        try {
            return call(name, new ObjectMapper().readValue(json, new TypeReference<Map<String, Object>>() {}));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public ToolResponse call(String name, Map<String, Object> arguments) {
        return call(name, arguments, Context.ROOT);
    }

    public ToolResponse call(String name, Map<String, Object> arguments, Context request) {
        Tool tool = tools.toolsUnderGuard().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return tools.call(tool, arguments, new Caller("test", gate), request);
    }

    @Override
    public void close() {
        channel.shutdownNow();
        server.shutdownNow();
        timer.shutdownNow();
    }
}
