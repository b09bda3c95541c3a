package io.physiclaw.simulator;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.browser.BridgeWebView;
import io.physiclaw.simulator.browser.WebView;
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
        int screenSpanPx,
        Supplier<WebView> webViews) {
    static final int USUAL_SPAN_PX = 1500;
    private static final int SHORTEST_SPAN_PX = 600;
    private static final int LONGEST_SPAN_PX = 1700;

    public enum Serial {
        TCP,
        PTY
    }

    public SimulatorOptions {
        if (port < 0 || port > 65535) {
            throw new Problem("There is no port %d. Choose one up to 65535.".formatted(port));
        }
        if (screenSpanPx < SHORTEST_SPAN_PX || screenSpanPx > LONGEST_SPAN_PX) {
            throw new Problem("The screen cannot span %d px. Choose %d to %d."
                    .formatted(screenSpanPx, SHORTEST_SPAN_PX, LONGEST_SPAN_PX));
        }
    }

    public static SimulatorOptions of(long seed, Platform phone) {
        return new SimulatorOptions(seed, phone, 0, Optional.empty(), Serial.TCP, USUAL_SPAN_PX, BridgeWebView::new);
    }

    public SimulatorOptions withPort(int newPort) {
        return new SimulatorOptions(seed, phone, newPort, state, serial, screenSpanPx, webViews);
    }

    public SimulatorOptions withState(Path folder) {
        return new SimulatorOptions(seed, phone, port, Optional.of(folder), serial, screenSpanPx, webViews);
    }

    public SimulatorOptions withSerial(Serial newSerial) {
        return new SimulatorOptions(seed, phone, port, state, newSerial, screenSpanPx, webViews);
    }

    public SimulatorOptions withScreenSpanPx(int span) {
        return new SimulatorOptions(seed, phone, port, state, serial, span, webViews);
    }

    public SimulatorOptions withWebViews(Supplier<WebView> newWebViews) {
        return new SimulatorOptions(seed, phone, port, state, serial, screenSpanPx, newWebViews);
    }
}
