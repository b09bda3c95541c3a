package io.physiclaw.simulator;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.browser.BridgeWebView;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.mechanics.LiftKind;
import io.physiclaw.simulator.phone.Platform;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * @param port for the control routes and the camera; 0 finds a free one
 * @param state the folder in which the carriage's position outlasts a restart
 * @param webViews makes the browser's page area, once for each page that is opened
 */
public record SimulatorOptions(
        long seed,
        Platform phone,
        int port,
        Optional<Path> state,
        Serial serial,
        Scene scene,
        Fittings fittings,
        Supplier<WebView> webViews) {
    public enum Serial {
        TCP,
        PTY
    }

    public SimulatorOptions {
        if (port < 0 || port > 65535) {
            throw new Problem("There is no port %d. Choose one up to 65535.".formatted(port));
        }
    }

    public static SimulatorOptions of(long seed, Platform phone) {
        return new SimulatorOptions(
                seed,
                phone,
                0,
                Optional.empty(),
                Serial.TCP,
                Scene.of(MachineKind.BOOM),
                Fittings.USUAL,
                BridgeWebView::new);
    }

    public SimulatorOptions withPort(int newPort) {
        return new SimulatorOptions(seed, phone, newPort, state, serial, scene, fittings, webViews);
    }

    public SimulatorOptions withState(Path folder) {
        return new SimulatorOptions(seed, phone, port, Optional.of(folder), serial, scene, fittings, webViews);
    }

    public SimulatorOptions withSerial(Serial newSerial) {
        return new SimulatorOptions(seed, phone, port, state, newSerial, scene, fittings, webViews);
    }

    public SimulatorOptions withScreenSpanPx(int span) {
        return withScene(scene.withScreenSpanPx(span));
    }

    public SimulatorOptions withMachine(MachineKind machine) {
        return withScene(scene.withMachine(machine));
    }

    public SimulatorOptions withScene(Scene newScene) {
        return new SimulatorOptions(seed, phone, port, state, serial, newScene, fittings, webViews);
    }

    public SimulatorOptions withLift(LiftKind lift) {
        return withFittings(new Fittings(lift, fittings.firmware()));
    }

    public SimulatorOptions withFirmware(Dialect firmware) {
        return withFittings(new Fittings(fittings.lift(), Optional.of(firmware)));
    }

    private SimulatorOptions withFittings(Fittings newFittings) {
        return new SimulatorOptions(seed, phone, port, state, serial, scene, newFittings, webViews);
    }

    public SimulatorOptions withWebViews(Supplier<WebView> newWebViews) {
        return new SimulatorOptions(seed, phone, port, state, serial, scene, fittings, newWebViews);
    }
}
