package io.physiclaw.benchmarks.campaign.virtual;

import com.google.common.io.Closer;
import io.grpc.BindableService;
import io.grpc.ManagedChannel;
import io.grpc.inprocess.InProcessChannelBuilder;
import io.grpc.inprocess.InProcessServerBuilder;
import io.physiclaw.benchmarks.campaign.RigUnderTest;
import io.physiclaw.benchmarks.campaign.TestScreen;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.simulator.Faults;
import io.physiclaw.simulator.MechanicalFaults;
import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.Room;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.firmware.Fault;
import io.physiclaw.simulator.firmware.Firmware;
import io.physiclaw.simulator.mechanics.CarriageState;
import io.physiclaw.simulator.mechanics.Drive;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.mechanics.Traces;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TouchPhase;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * The real tools, gesture logic, arm rules and driver over the simulated board and mechanics, on one thread and a
 * virtual clock. A seed replays exactly. Pixels, sockets and processes are stood in for.
 */
public final class VirtualRig implements RigUnderTest {
    private final Closer parts = Closer.create();
    private final Faults faults = new Faults();
    private final Dice dice;
    private final Glass glass;
    private final Plotter plotter;
    private final VirtualTime time;
    private final VirtualCamera camera;
    private final VirtualArm arm;
    private final VirtualOrchestrator orchestrator;
    private final Calibration calibration;
    private Runnable onStrike = () -> {};

    public VirtualRig(int seed) throws IOException {
        this(Station.rigOf(seed));
    }

    public VirtualRig(SimulatorOptions options) throws IOException {
        long seed = options.seed();
        dice = new Dice(seed, "virtual ground");
        RigFlaws rig = RigFlaws.draw(seed, options.phone(), options.scene());
        Survey survey = Survey.of(rig, dice);
        glass = new Glass(rig.placement(), dice, this::sense);
        plotter = new Plotter(rig.drive(), new CarriageState(survey.park(), new Drive.Motors(0, 0)), glass);
        var board = new Firmware(rig.dialect(), rig.board(), 0, plotter, this::hear);
        time = new VirtualTime(board, plotter);

        var toArm = new VirtualLink(time);
        var toVision = new VirtualLink(time);
        camera = new VirtualCamera(time, toArm, plotter, survey.arrangement(), dice);
        arm = new VirtualArm(time, board, toArm, camera);
        var vision = new VirtualVision(time, toVision, camera, dice);
        SmallDisk disk = parts.register(new SmallDisk());
        orchestrator = parts.register(
                new VirtualOrchestrator(time, channelTo(arm, vision), List.of(toArm, toVision), disk.state()));
        calibration = survey.calibration();
        orchestrator.start(calibration);

        for (Fault fault : Fault.values()) {
            faults.add(fault.label(), () -> board.inject(fault), () -> board.clear(fault));
        }
        new MechanicalFaults(plotter, glass, dice).addTo(faults);
        new Room(rig, camera::rearrange, plotter, glass, dice).addTo(faults);
        camera.addTo(faults);
        toArm.addTo(faults, "arm", dice);
        toVision.addTo(faults, "vision", dice);
        faults.add(
                "orchestrator-stalled", stalled -> List.of(toArm, toVision).forEach(link -> link.setStalled(stalled)));
        faults.add("stroke-repeated", arm::setRepeating);
        faults.add("stroke-delayed", arm::setDelayingContacts);
        faults.add("arm-killed", arm::kill, () -> {});
        faults.add("vision-killed", vision::kill, () -> {});
        faults.add("orchestrator-killed", orchestrator::kill, () -> {});
        faults.add("orchestrator-stopped", orchestrator::stop, () -> {});
        faults.add("masking-failing", orchestrator::setMaskingFails);
        faults.add("disk-full", disk::setFull);
        faults.add("position-unwritable", () -> disk.jam("position.json"), () -> {});
    }

    /** Whether the camera sees the carriage at the first parking spot, which the seed decides. */
    public boolean parksInView() {
        return calibration.showsCarriageAt(calibration.park());
    }

    @Override
    public long nowMs() {
        return Micros.toEpochMillis(time.ms() * Micros.MILLISECOND);
    }

    @Override
    public void pass(long ms) {
        time.pass(ms);
    }

    @Override
    public void after(long ms, Runnable event) {
        time.after(ms, event);
    }

    @Override
    public Optional<Answer> call(String tool, Map<String, Object> arguments) {
        return orchestrator
                .call(tool, arguments)
                .map(reply -> new Answer(
                        reply.report(),
                        reply.failure(),
                        reply.view()
                                .map(view -> TestScreen.valueOf(
                                        view.getAnnotatedJpeg().toStringUtf8()))));
    }

    @Override
    public Faults faults() {
        return faults;
    }

    @Override
    public Traces traces() {
        return plotter.traces();
    }

    @Override
    public Placement screen() {
        return glass.placement();
    }

    @Override
    public CompletableFuture<Void> show(TestScreen screen) {
        camera.show(screen);
        return CompletableFuture.allOf();
    }

    @Override
    public void onStrike(Runnable listener) {
        onStrike = listener;
    }

    @Override
    public void slideCarriageOverScreen() {
        plotter.pushTo(screen().toTable(new Fraction(dice.between(0.2, 0.8), dice.between(0.2, 0.8))));
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }

    private void sense(TouchPhase phase, Fraction place, long atMicros) {
        if (phase == TouchPhase.DOWN) {
            onStrike.run();
        }
    }

    private void hear(byte[] bytes) {
        arm.hear(bytes);
    }

    /** Each call runs on its caller's thread. */
    private ManagedChannel channelTo(BindableService... services) throws IOException {
        String name = InProcessServerBuilder.generateName();
        InProcessServerBuilder builder = InProcessServerBuilder.forName(name).directExecutor();
        Stream.of(services).forEach(builder::addService);
        parts.register(builder.build().start()::shutdownNow);
        ManagedChannel channel =
                InProcessChannelBuilder.forName(name).directExecutor().build();
        parts.register(channel::shutdownNow);
        return channel;
    }
}
