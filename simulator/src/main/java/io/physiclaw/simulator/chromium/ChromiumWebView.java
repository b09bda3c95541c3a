package io.physiclaw.simulator.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** The simulated phone's page area as a tab of a real {@link Chromium}. */
public final class ChromiumWebView implements WebView {
    private static final System.Logger LOG = System.getLogger(ChromiumWebView.class.getName());
    private static final String BINDING = "tellPhone";
    private static final String AFTER_FIRST_PAINTS = "new Promise(done => setTimeout(done, 300))";
    private static final int LONGEST_LOAD_S = 90;

    /** @param epochSeconds when it happened, from which Chromium works out a fling's speed */
    private record TouchEvent(String type, double x, double y, double epochSeconds) {
        boolean isMove() {
            return type.equals("touchMove");
        }
    }

    private final DevTools devTools;
    private final String context;
    private final String session;
    /** Each keeps its own work in order, and neither waits for the other. */
    private final ExecutorService input = Executors.newSingleThreadExecutor(DaemonThreads.named("chromium-input"));

    private final ExecutorService output = Executors.newSingleThreadExecutor(DaemonThreads.named("chromium-output"));
    private final Queue<TouchEvent> touches = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> loaded = new CompletableFuture<>();
    private volatile Optional<Host> host = Optional.empty();
    private volatile double pageScale = 1;
    private String lastFrame = "";

    ChromiumWebView(DevTools devTools, String context, String session) {
        this.devTools = devTools;
        this.context = context;
        this.session = session;
    }

    @Override
    public void open(URI url, Device device, Consumer<Painting> onChange) {
        devTools.listen(session, (method, event) -> run(output, () -> notice(method, event, device, onChange)));
        run(input, () -> browse(url, device));
    }

    @Override
    public void attach(Host phone) {
        host = Optional.of(phone);
    }

    @Override
    public void touch(TouchPhase phase, double x, double y) {
        touch(phase, x, y, Micros.now());
    }

    @Override
    public void touch(TouchPhase phase, double x, double y, long atMicros) {
        String type = switch (phase) {
            case DOWN -> "touchStart";
            case MOVE -> "touchMove";
            case UP -> "touchEnd";
        };
        touches.add(new TouchEvent(type, x, y, epochSeconds(atMicros)));
        run(input, this::dispatchTouch);
    }

    @Override
    public void cancelTouch(double x, double y) {
        touches.add(new TouchEvent("touchCancel", x, y, epochSeconds(Micros.now())));
        run(input, this::dispatchTouch);
    }

    @Override
    public void type(String text) {
        run(input, () -> ask("Input.insertText", Map.of("text", text)));
    }

    @Override
    public void backspace() {
        run(input, () -> press("Backspace", 8, ""));
    }

    @Override
    public void enter() {
        run(input, () -> press("Enter", 13, "\r"));
    }

    /** Waits for the page to load, for the touches and keys so far to reach it, and for a promise. */
    public JsonNode evaluate(String expression) {
        JsonNode answer = CompletableFuture.supplyAsync(
                        () -> ask(
                                "Runtime.evaluate",
                                Map.of("expression", expression, "returnByValue", true, "awaitPromise", true)),
                        input)
                .join();
        if (answer.has("exceptionDetails")) {
            throw new Problem("The page threw " + answer.at("/result/description"));
        }
        return answer.at("/result/value");
    }

    @Override
    public void close() {
        devTools.forget(session);
        loaded.complete(null);
        input.shutdownNow();
        output.shutdownNow();
        devTools.send("", "Target.disposeBrowserContext", Map.of("browserContextId", context));
    }

    private void browse(URI url, Device device) {
        ask("Page.enable", Map.of());
        ask("Runtime.enable", Map.of());
        ask("Emulation.setUserAgentOverride", Map.of("userAgent", device.userAgent()));
        ask("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        ask("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        ask(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width", device.viewportWidth(),
                        "height", device.viewportHeight(),
                        "screenWidth", device.screenWidth(),
                        "screenHeight", device.screenHeight(),
                        "deviceScaleFactor", device.pixelRatio(),
                        "mobile", true));
        ask("Runtime.addBinding", Map.of("name", BINDING));
        ask("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script("phone-host.js")));
        ask("Page.navigate", Map.of("url", url.toString()));
        loaded.orTimeout(LONGEST_LOAD_S, TimeUnit.SECONDS).join();
        // A change in the page's first moments can miss the screencast, and leave its first frame standing.
        ask("Runtime.evaluate", Map.of("expression", AFTER_FIRST_PAINTS, "awaitPromise", true));
        // Frames are dropped while others are on their way, and the last of a change must not be among them.
        ask("Page.startScreencast", Map.of("format", "png", "sendLastFrame", true));
    }

    private void notice(String method, JsonNode event, Device device, Consumer<Painting> onChange) {
        switch (method) {
            case "Page.loadEventFired" -> loaded.complete(null);
            case "Page.javascriptDialogOpening" ->
                devTools.send(session, "Page.handleJavaScriptDialog", Map.of("accept", false));
            case "Runtime.bindingCalled" ->
                host.ifPresent(phone -> tell(phone, event.path("payload").asText()));
            case "Page.screencastFrame" -> {
                pageScale = event.at("/metadata/pageScaleFactor").asDouble(1);
                String png = event.path("data").asText();
                if (!png.equals(lastFrame)) {
                    lastFrame = png;
                    onChange.accept(painting(png, device));
                }
                devTools.send(session, "Page.screencastFrameAck", Map.of("sessionId", event.path("sessionId")));
            }
            default -> {}
        }
    }

    private static void tell(Host phone, String json) {
        try {
            JsonNode news = new ObjectMapper().readTree(json);
            JsonNode box = news.path("field");
            if (news.has("copied")) {
                phone.copy(news.get("copied").asText());
            } else if (box.isArray()) {
                phone.focused(
                        new Box(
                                box.path(0).asDouble(),
                                box.path(1).asDouble(),
                                box.path(2).asDouble(),
                                box.path(3).asDouble()),
                        news.path("beforeCursor").asText());
            } else {
                phone.blurred();
            }
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The tip reports moves faster than Chromium takes them, so only the latest of a run is sent. */
    private void dispatchTouch() {
        TouchEvent touch = touches.remove();
        TouchEvent next = touches.peek();
        if (touch.isMove() && next != null && next.isMove()) {
            return;
        }
        // A page may be shown scaled, and DevTools takes points in its own pixels.
        List<Map<String, Double>> stillDown = touch.isMove() || touch.type.equals("touchStart")
                ? List.of(Map.of("x", touch.x / pageScale, "y", touch.y / pageScale))
                : List.of();
        ask(
                "Input.dispatchTouchEvent",
                Map.of("type", touch.type, "touchPoints", stillDown, "timestamp", touch.epochSeconds));
    }

    private void press(String key, int code, String text) {
        String down = text.isEmpty() ? "rawKeyDown" : "keyDown";
        for (String type : List.of(down, "keyUp")) {
            ask(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "code", key, "windowsVirtualKeyCode", code, "text", text));
        }
    }

    private JsonNode ask(String method, Map<String, ?> parameters) {
        return devTools.ask(session, method, parameters);
    }

    /** The phone may still touch a tab that it has just closed. */
    private static void run(ExecutorService thread, Runnable work) {
        try {
            thread.execute(() -> {
                try {
                    work.run();
                } catch (RuntimeException e) {
                    LOG.log(thread.isShutdown() ? Level.DEBUG : Level.WARNING, "The tab in Chromium failed", e);
                }
            });
        } catch (RejectedExecutionException closed) {
            LOG.log(Level.DEBUG, "The tab in Chromium is closed");
        }
    }

    static String script(String name) {
        try {
            return Resources.toString(Resources.getResource(name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double epochSeconds(long micros) {
        return System.currentTimeMillis() / 1e3 - (Micros.now() - micros) / 1e6;
    }

    private static Painting painting(String base64Png, Device device) {
        try {
            BufferedImage image =
                    ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(base64Png)));
            return graphics -> graphics.drawImage(image, 0, 0, device.viewportWidth(), device.viewportHeight(), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
