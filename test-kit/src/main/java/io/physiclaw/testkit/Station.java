package io.physiclaw.testkit;

import com.google.common.io.Closer;
import io.physiclaw.simulator.MachineKind;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** A simulated rig with {@code physiclaw server} running on it, just as it would on hardware. */
public final class Station implements Closeable {
    private final Closer parts = Closer.create();
    private final Installation installation;
    private final Simulator simulator;
    private final Command server;

    public Station(SimulatorOptions rig) throws IOException, InterruptedException {
        this(rig, new Installation());
    }

    /** What is done once the rig is there, and before the server starts. */
    public interface Preparation {
        void run(Simulator rig) throws IOException, InterruptedException;
    }

    /** Closes the installation with itself. */
    public Station(SimulatorOptions rig, Installation installation) throws IOException, InterruptedException {
        this(rig, installation, simulator -> {});
    }

    private Station(SimulatorOptions rig, Installation installation, Preparation preparation)
            throws IOException, InterruptedException {
        this.installation = installation;
        try {
            parts.register(installation::close);
            simulator = Simulator.start(rig.withPort(installation.port() + 2));
            parts.register(simulator::close);
            installation.set("arm.port", simulator.armPort());
            installation.set("camera.source", simulator.cameraSource());
            preparation.run(simulator);
            server = installation.run("server");
            parts.register(server::close);
            server.awaitLine("physiclaw setup hardware", "Ready:");
        } catch (IOException | InterruptedException | RuntimeException e) {
            parts.close();
            throw e;
        }
    }

    /** Odd seeds get an iPhone, even ones an Android phone. */
    public static SimulatorOptions rigOf(int seed) {
        return rigOf(seed, seed % 2 == 1 ? Platform.IOS : Platform.ANDROID);
    }

    /** With the machine that the variable {@code SIMULATED_MACHINE} names, or else the boom. */
    public static SimulatorOptions rigOf(long seed, Platform phone) {
        String machine = System.getenv().getOrDefault("SIMULATED_MACHINE", "boom");
        return SimulatorOptions.of(seed, phone).withMachine(MachineKind.valueOf(machine.toUpperCase(Locale.ROOT)));
    }

    /** A rig that is ready. It is calibrated only the first time that this build meets its seed and phone. */
    public static Station calibrated(SimulatorOptions rig) throws IOException, InterruptedException {
        return calibrated(rig, new Installation());
    }

    /** The same, with the settings and files that the installation has been given. */
    public static Station calibrated(SimulatorOptions rig, Installation installation)
            throws IOException, InterruptedException {
        return calibrated(rig, installation, simulator -> {});
    }

    public static Station calibrated(SimulatorOptions rig, Installation installation, Preparation preparation)
            throws IOException, InterruptedException {
        SavedCalibrations.copyInto(installation.home(), rig, installation.checkout());
        return new Station(rig.withState(installation.home()), installation, preparation);
    }

    /** For timing. A calibration that was saved on a busy machine overstates the camera's lag, which slows every call. */
    public static Station recalibrated(SimulatorOptions rig, Installation installation)
            throws IOException, InterruptedException {
        SavedCalibrations.forget(rig, installation.checkout());
        return calibrated(rig, installation);
    }

    public Installation installation() {
        return installation;
    }

    public Simulator simulator() {
        return simulator;
    }

    public Command server() {
        return server;
    }

    public World world() {
        return installation.world();
    }

    /** Plays the owner in {@code physiclaw setup hardware}, up to the point where the rig takes over. */
    public Command beginCalibration() throws IOException, InterruptedException {
        Command setup = installation.run("setup", "hardware");
        parts.register(setup::close);
        simulator.hands().openPage(setup.awaitLine("/bridge?key=").strip());
        setup.awaitLine("Slide the carriage");
        simulator.hands().placeTip();
        setup.type("");
        return setup;
    }

    public void calibrate() throws IOException, InterruptedException {
        Command setup = beginCalibration();
        if (setup.awaitExit() != 0) {
            throw new IllegalStateException(
                    setup.output().substring(setup.output().indexOf("Slide the carriage")));
        }
        simulator.hands().goHome();
    }

    /**
     * Plays the owner in {@code physiclaw setup bridge}: the Shortcuts on an iPhone, and else the page's icon.
     *
     * @return the address of the phone page
     */
    public String setUpBridge(Platform phone) throws IOException, InterruptedException {
        Command setup = installation.run("setup", "bridge");
        parts.register(setup::close);
        String page = setup.awaitLine("/bridge?key=");
        if (phone == Platform.IOS) {
            simulator.hands().installShortcuts(setup.awaitLine("/screenshot?key="), setup.awaitLine("/clipboard?key="));
            simulator.hands().openPage(page);
        } else {
            simulator.hands().addPageToHome(page);
        }
        // Yes, and hands away; then no to whatever else it offers.
        List.of("y", "y", "n", "n", "n").forEach(setup::type);
        if (setup.outputOnExit(0).contains("Try again")) {
            throw new IllegalStateException(
                    setup.output().substring(setup.output().indexOf("hands away")));
        }
        simulator.hands().goHome();
        return page;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }
}
