package io.physiclaw.simulator;

import io.physiclaw.common.Problem;
import io.physiclaw.common.Supervision;
import io.physiclaw.simulator.browser.BridgeWebView;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.chromium.Chromium;
import io.physiclaw.simulator.chromium.MiniWob;
import io.physiclaw.simulator.control.Route;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.mechanics.LiftKind;
import io.physiclaw.simulator.phone.Platform;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The simulator as a process of its own. */
@Command(
        name = "simulator",
        description = "Runs a simulated rig until it is stopped.",
        showDefaultValues = true,
        sortOptions = false)
public final class SimulatorCommand implements Callable<Integer> {
    @Option(names = "--seed", paramLabel = "N", description = "Decides the rig's flaws.")
    long seed = 1;

    @Option(names = "--phone", description = "One of: ${COMPLETION-CANDIDATES}.")
    Platform phone = Platform.IOS;

    @Option(names = "--port", description = "For the control routes and the camera, on loopback.")
    int port = 8050;

    @Option(names = "--state", paramLabel = "DIR", description = "Keeps the carriage's position between runs.")
    @Nullable
    Path state;

    @Option(names = "--serial", paramLabel = "tcp|pty", description = "How the board is reached.")
    SimulatorOptions.Serial serial = SimulatorOptions.Serial.TCP;

    @Option(names = "--machine", description = "One of: ${COMPLETION-CANDIDATES}.")
    MachineKind machine = MachineKind.BOOM;

    @Option(names = "--lift", description = "One of: ${COMPLETION-CANDIDATES}.")
    LiftKind lift = LiftKind.SOLENOID;

    @Option(names = "--firmware", description = "Whatever the seed, one of: ${COMPLETION-CANDIDATES}.")
    Optional<Dialect> firmware = Optional.empty();

    @Option(names = "--light", paramLabel = "day|evening", description = "The room's light, whatever the seed.")
    Optional<Scene.Light> light = Optional.empty();

    @Option(names = "--framing", paramLabel = "loose|tight", description = "The camera's zoom, whatever the seed.")
    Optional<Scene.Framing> framing = Optional.empty();

    @Option(names = "--camera-height-mm", paramLabel = "MM", description = "Above the glass, whatever the seed.")
    Optional<Integer> cameraHeightMm = Optional.empty();

    @Option(names = "--screen-span-px", paramLabel = "PX", description = "The screen's length in the frame.")
    Optional<Integer> screenSpanPx = Optional.empty();

    @Option(
            names = "--miniwob",
            paramLabel = "DIR",
            description = "Browses with Chromium and serves MiniWoB++, whose wheel is kept there.")
    Optional<Path> miniWob = Optional.empty();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] args) {
        Supervision.exitWithParent();
        System.exit(new CommandLine(new SimulatorCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws InterruptedException {
        try {
            var scene = new Scene(machine, light, framing, cameraHeightMm, screenSpanPx);
            Map<String, Route> pages =
                    miniWob.map(cache -> new MiniWob(cache).routes()).orElse(Map.of());
            Optional<Chromium> chromium = miniWob.map(any -> new Chromium());
            chromium.ifPresent(browser -> Runtime.getRuntime().addShutdownHook(new Thread(browser::close)));
            var simulator = Simulator.start(
                    new SimulatorOptions(
                            seed,
                            phone,
                            port,
                            Optional.ofNullable(state),
                            serial,
                            scene,
                            new Fittings(lift, firmware),
                            () -> chromium.<WebView>map(Chromium::newTab).orElseGet(BridgeWebView::new)),
                    pages);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(simulator)));
            System.out.printf(
                    "Simulating on %s with arm.port %s and camera.source %s%n",
                    simulator.address(), simulator.armPort(), simulator.cameraSource());
        } catch (Problem problem) {
            System.err.println(problem.getMessage());
            return 1;
        }
        Thread.currentThread().join();
        return 0;
    }

    private static void stop(Simulator simulator) {
        try {
            simulator.close();
        } catch (Problem problem) {
            System.err.println(problem.getMessage());
        }
    }
}
