package io.physiclaw.simulator;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.simulator.apps.Apps;
import io.physiclaw.simulator.camera.Camera;
import io.physiclaw.simulator.camera.Feed;
import io.physiclaw.simulator.camera.Hidden;
import io.physiclaw.simulator.camera.Screenshot;
import io.physiclaw.simulator.camera.Sight;
import io.physiclaw.simulator.control.ControlServer;
import io.physiclaw.simulator.control.Route;
import io.physiclaw.simulator.firmware.Board;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.machine.Poses;
import io.physiclaw.simulator.mechanics.CarriageState;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.mechanics.TipHeights;
import io.physiclaw.simulator.mechanics.Traces;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.phone.PhoneTruth;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Placement;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;

/** A whole rig: a board, a plotter, a phone and a camera, running in real time. */
public final class Simulator implements AutoCloseable {
    private static final long TICK_MS = 10;
    /** The board reports a little late, so the mechanics do not run ahead of what it may yet say. */
    private static final long BOARD_DELAY = 15 * Micros.MILLISECOND;

    private final RigFlaws flaws;
    private final Optional<VersionedFile<CarriageState>> carriageFile;
    private final Phone phone;
    private final Glass glass;
    private final Plotter plotter;
    private final Hands hands;
    private final Daylight daylight;
    private final Poses poses;
    private final Camera camera;
    private final Board board;
    private final Faults faults = new Faults();
    private final ControlServer control;
    private final ScheduledExecutorService ticker =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("ticker"));
    private final Future<?> ticking;
    private String armPort = "";

    private Simulator(SimulatorOptions options) {
        long seed = options.seed();
        flaws = RigFlaws.draw(seed, options.phone(), options.scene());
        carriageFile = options.state()
                .map(folder -> new VersionedFile<>(folder.resolve("simulated-carriage.json"), CarriageState.class, 1));
        CarriageState carriage = carriageFile
                .flatMap(VersionedFile::read)
                .orElseGet(() -> CarriageState.draw(new Dice(seed, "carriage"), flaws.drive()));
        control = new ControlServer(options.port());
        phone = new Phone(flaws.phone(), flaws.browser(), Apps.install(), new Dice(seed, "wallpaper"));
        glass = new Glass(flaws.placement(), new Dice(seed, "sensing"), phone);
        plotter = new Plotter(flaws.drive(), carriage, glass, options.fittings().liftMotor(seed));
        hands = new Hands(phone, plotter, glass, options.webViews(), new Dice(seed, "hands"));
        daylight = new Daylight(new Dice(seed, "daylight"));
        poses = new Poses(new Dice(seed, "wire"));
        camera = Camera.start(flaws.camera(), flaws.phoneOnTable(), new Dice(seed, "grain"), this::sight);
        board = Board.start(options.fittings().dialect(flaws.dialect()), flaws.board(), plotter);
        if (options.fittings().liftsByZ()) {
            board.tuneZ();
        }
        addFaults(seed);
        ticking = ticker.scheduleWithFixedDelay(this::tick, 0, TICK_MS, MILLISECONDS);
    }

    public static Simulator start(SimulatorOptions options) {
        return start(options, Map.of());
    }

    /** @param pages served beside the control routes, for the phone's browser */
    public static Simulator start(SimulatorOptions options, Map<String, Route> pages) {
        System.setProperty("java.awt.headless", "true");
        var simulator = new Simulator(options);
        try {
            simulator.armPort = options.serial() == SimulatorOptions.Serial.TCP
                    ? simulator.board.listenOnTcp()
                    : simulator.board.listenOnPseudoTerminal();
        } catch (RuntimeException e) {
            simulator.close();
            throw e;
        }
        Map<String, Route> routes = new LinkedHashMap<>(ControlRoutes.of(simulator));
        routes.putAll(pages);
        simulator.control.serve(routes);
        return simulator;
    }

    /** The value for the setting {@code arm.port}. */
    public String armPort() {
        return armPort;
    }

    /** The value for the setting {@code camera.source}. */
    public String cameraSource() {
        return address().resolve(ControlRoutes.CAMERA).toString();
    }

    public URI address() {
        return control.address();
    }

    public RigFlaws flaws() {
        return flaws;
    }

    public Hands hands() {
        return hands;
    }

    public Faults faults() {
        return faults;
    }

    /** Hears each line that the board receives. */
    public void onLine(Consumer<String> listener) {
        board.onLine(listener);
    }

    public Truth truth() {
        tick();
        PhoneTruth shown = phone.truth();
        Placement placement = glass.placement();
        return new Truth(
                shown.screen(),
                List.of(placement.widthMm(), placement.heightMm()),
                shown.elements(),
                glass.touches(),
                shown.changedAtMs(),
                plotter.coil(Micros.now() - BOARD_DELAY),
                plotter.crashes(),
                shown.apps(),
                glass.mishaps(),
                placement.toScreen(plotter.state().position()),
                Hidden.by(camera.flaws(), pose(), placement));
    }

    /** What somebody who watches the tip has seen since this was last asked. Empty for a solenoid. */
    public Optional<TipHeights> takeTipHeights() {
        tick();
        return plotter.takeTipHeights();
    }

    public Traces traces() {
        tick();
        return plotter.traces();
    }

    /** Stretches a PNG or JPEG over the whole screen, which then ignores touches. */
    public void show(byte[] picture) {
        phone.cover(
                Screenshot.decode(picture, flaws.phone().width(), flaws.phone().height()));
    }

    public void stopShowing() {
        phone.cover(null);
    }

    @Override
    public synchronized void close() {
        if (!ticker.isShutdown()) {
            ticking.cancel(false);
            ticker.shutdown();
            board.close();
            camera.close();
            control.close();
            phone.close();
            carriageFile.ifPresent(file -> file.write(plotter.state()));
        }
    }

    Optional<Feed> watch() {
        return camera.watch();
    }

    private void addFaults(long seed) {
        board.faultNames().forEach(name -> faults.add(name, () -> board.inject(name), () -> board.clear(name)));
        new MechanicalFaults(plotter, glass, new Dice(seed, "knocks")).addTo(faults);
        new Room(flaws, camera::rearrange, plotter, glass, new Dice(seed, "nudges")).addTo(faults);
        SightFaults.addTo(faults, camera, phone);
        faults.add("room-light-drifting", daylight::setDrifting);
    }

    private Sight sight() {
        return new Sight(phone.painting(), pose(), daylight.levelAt(Micros.now()));
    }

    private Pose pose() {
        return poses.next(plotter.state().position(), plotter.isTipDown());
    }

    private void tick() {
        long now = Micros.now();
        plotter.advanceTo(now - BOARD_DELAY);
        phone.advanceTo(now);
    }
}
