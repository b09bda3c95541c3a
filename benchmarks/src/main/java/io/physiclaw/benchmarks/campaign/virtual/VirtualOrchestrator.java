package io.physiclaw.benchmarks.campaign.virtual;

import com.google.common.collect.MoreCollectors;
import io.grpc.Context;
import io.grpc.ManagedChannel;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.orchestrator.payment.PayingTask;
import io.physiclaw.orchestrator.phone.OwnerChat;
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
import io.physiclaw.proto.vision.View;
import java.io.Closeable;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** The real tools and gesture logic, which can be killed and then start again from their files. */
final class VirtualOrchestrator implements Closeable {
    private static final long RESTART_MS = 6000;
    private static final long TIME_LIMIT_MS = 45_000;
    private static final PayingTask CLIENT = new PayingTask("campaign", "", "");

    private final ScheduledThreadPoolExecutor timer =
            new ScheduledThreadPoolExecutor(1, DaemonThreads.named("deadlines"));
    private final VirtualTime time;
    private final ManagedChannel channel;
    private final List<VirtualLink> links;
    private final Path state;
    private final Approvals approvals;
    private Optional<ToolRegistry> tools = Optional.empty();
    private Runnable beforeStop = () -> {};
    private boolean maskingFails;

    VirtualOrchestrator(VirtualTime time, ManagedChannel channel, List<VirtualLink> links, Path state) {
        this.time = time;
        this.channel = channel;
        this.links = links;
        this.state = state;
        approvals = new Approvals(
                state,
                new OwnerChat(Optional::empty),
                new Webhook(Optional.empty()),
                Clock.systemUTC(),
                event -> {},
                () -> {});
        timer.setRemoveOnCancelPolicy(true);
    }

    /** As a calibration leaves it, with the carriage parked. */
    void start(Calibration calibration) {
        var calibrations = new CalibrationStore(state, Optional.empty());
        calibrations.save(calibration);
        Rig rig = rig(calibrations);
        String epoch = rig.arm().awaitBoard().getEpoch();
        rig.arm().anchor(epoch, calibration.park(), calibration.travel());
        new PositionTrust(rig, calibrations, state).confirmParked(epoch);
        restart();
    }

    /** What is left of the call reaches no other service. */
    void kill() {
        tools = Optional.empty();
        links.forEach(link -> link.setDown(true));
        time.after(RESTART_MS, () -> {
            links.forEach(link -> link.setDown(false));
            restart();
        });
    }

    void stop() {
        beforeStop.run();
        kill();
    }

    void setMaskingFails(boolean failing) {
        maskingFails = failing;
    }

    Optional<ToolResponse> call(String name, Map<String, Object> arguments) {
        Optional<ToolRegistry> called = tools;
        var caller = new Caller(CLIENT.key(), approvals.gateForClient(CLIENT));
        try (Context.CancellableContext request = Context.ROOT.withCancellation()) {
            time.after(TIME_LIMIT_MS, request::close);
            return called.map(registry -> registry.call(toolNamed(name, registry), arguments, caller, request))
                    .filter(reply -> tools.equals(called));
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void restart() {
        var calibrations = new CalibrationStore(state, Optional.empty());
        Rig rig = rig(calibrations);
        var position = new PositionTrust(rig, calibrations, state);
        var phone = new PhoneAccess(
                new CalibratedRig(rig, calibrations, position),
                new RigLock(Duration.ZERO, time),
                new Bridge(state),
                timer);
        tools = Optional.of(new ToolRegistry(phone, new KeyboardMemory(), state, this::maskSecrets, timer));
        beforeStop = position::noteCleanStop;
    }

    private View maskSecrets(View view) {
        if (maskingFails) {
            throw new Problem("It could not be masked.");
        }
        return view;
    }

    private Rig rig(CalibrationStore calibrations) {
        return Rig.over(
                new ServiceLink("arm-service", channel, time),
                new ServiceLink("vision-service", channel, time),
                calibrations::cameraLagMs,
                new RigMeters(new CompositeMeterRegistry()));
    }

    private static Tool toolNamed(String name, ToolRegistry registry) {
        return registry.tools().stream()
                .filter(tool -> tool.name().equals(name))
                .collect(MoreCollectors.onlyElement());
    }
}
