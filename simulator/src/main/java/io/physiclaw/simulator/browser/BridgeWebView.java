package io.physiclaw.simulator.browser;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stands in for a browser that runs the bridge's page, by speaking that page's protocol. */
public final class BridgeWebView implements WebView {
    private static final Duration RETRY_PAUSE = Duration.ofMillis(500);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private record Extent(int width, int height) {}

    private record SceneRequest(String page, long shown, Extent screen, Extent viewport) {}

    private record Visit(URI url, Device device, Consumer<Painting> onChange) {}

    private final String page = UUID.randomUUID().toString();
    private final ExecutorService polling = Executors.newSingleThreadExecutor(DaemonThreads.named("page-scenes"));
    private final ExecutorService reporting = Executors.newSingleThreadExecutor(DaemonThreads.named("page-touches"));
    private final BridgeReports reports = new BridgeReports(page, this::report);
    private final Object visibility = new Object();
    private final Set<PageFault> faults = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable BridgeWebView> secondTab = new AtomicReference<>();
    private boolean visible = true;
    private volatile @Nullable Visit loaded;
    private volatile @Nullable Host host;
    private volatile BridgeScene.@Nullable Copy offered;

    @Override
    public void attach(Host phone) {
        host = phone;
    }

    @Override
    public void setVisible(boolean seen) {
        synchronized (visibility) {
            visible = seen;
            visibility.notifyAll();
        }
    }

    @Override
    public void setFault(PageFault fault, boolean faulty) {
        synchronized (visibility) {
            if (faulty) {
                faults.add(fault);
            } else {
                faults.remove(fault);
            }
            visibility.notifyAll();
        }
        if (!faults.contains(PageFault.PAGE_SECOND_TAB)) {
            closeSecondTab();
        }
    }

    @Override
    public void open(URI url, Device device, Consumer<Painting> onChange) {
        polling.execute(() -> run(new Visit(url, device, onChange)));
    }

    @Override
    public void touch(TouchPhase phase, double x, double y) {
        touch(phase, x, y, Micros.now());
    }

    @Override
    public void touch(TouchPhase phase, double x, double y, long atMicros) {
        BridgeScene.Copy copy = offered;
        Host phone = host;
        if (faults.contains(PageFault.PAGE_ASLEEP)) {
            return;
        }
        if (reports.touch(phase, new Point(x, y), atMicros) && copy != null && phone != null) {
            phone.copy(copy.text());
            reports.copied(copy.id());
        }
    }

    @Override
    public void cancelTouch(double x, double y) {
        // The page gets a touchcancel, which it does not report.
    }

    @Override
    public void close() {
        loaded = null;
        polling.shutdownNow();
        reporting.shutdownNow();
        setFault(PageFault.PAGE_SECOND_TAB, false);
    }

    private void run(Visit visit) {
        try {
            if (load(visit)) {
                loaded = visit;
                followScenes(visit);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean load(Visit visit) throws InterruptedException {
        if (!visit.url.getPath().equals("/bridge")) {
            say(visit, "This browser shows only /bridge");
            return false;
        }
        while (true) {
            try {
                int status = HTTP.send(request(visit, "/bridge").build(), HttpResponse.BodyHandlers.discarding())
                        .statusCode();
                say(visit, status == HttpURLConnection.HTTP_OK ? "" : "The server answered " + status);
                return status == HttpURLConnection.HTTP_OK;
            } catch (IOException away) {
                say(visit, "Cannot reach the server");
                Thread.sleep(RETRY_PAUSE.toMillis());
            }
        }
    }

    /** Returns when the server refuses, as it does once a newer page has taken over. */
    private void followScenes(Visit visit) throws InterruptedException {
        var screen = new Extent(visit.device.screenWidth(), visit.device.screenHeight());
        var viewport = new Extent(visit.device.viewportWidth(), visit.device.viewportHeight());
        long shown = 0;
        while (true) {
            awaitVisible();
            try {
                Extent told = faults.contains(PageFault.PAGE_ZERO_VIEWPORT) ? new Extent(0, 0) : viewport;
                var answer = post(visit, "/api/bridge/scene", new SceneRequest(page, shown, screen, told));
                awaitAwake();
                openSecondTabIfDue(visit);
                if (answer.statusCode() != HttpURLConnection.HTTP_OK) {
                    offered = null;
                    say(visit, JSON.readTree(answer.body()).path("error").asText());
                    return;
                }
                BridgeScene scene = JSON.readValue(answer.body(), BridgeScene.class);
                offered = scene.copy();
                visit.onChange.accept(
                        faults.contains(PageFault.PAGE_FORCED_DARK)
                                ? scene.darkened(new Box(0, 0, viewport.width(), viewport.height()))
                                : scene.painting());
                shown = scene.id();
            } catch (IOException away) {
                shown = 0;
                offered = null;
                say(visit, "Waiting for the server");
                Thread.sleep(RETRY_PAUSE.toMillis());
            }
        }
    }

    private void awaitVisible() throws InterruptedException {
        synchronized (visibility) {
            while (!visible || faults.contains(PageFault.PAGE_ASLEEP)) {
                visibility.wait();
            }
        }
    }

    private void awaitAwake() throws InterruptedException {
        synchronized (visibility) {
            while (faults.contains(PageFault.PAGE_ASLEEP)) {
                visibility.wait();
            }
        }
    }

    /** Nobody sees that tab, and no touch reaches it. */
    private void openSecondTabIfDue(Visit visit) {
        synchronized (visibility) {
            if (faults.contains(PageFault.PAGE_SECOND_TAB) && secondTab.get() == null) {
                Device first = visit.device;
                var smaller = new Device(
                        first.screenWidth(),
                        first.screenHeight(),
                        first.viewportWidth(),
                        first.viewportHeight() * 4 / 5,
                        first.pixelRatio(),
                        first.userAgent());
                var tab = new BridgeWebView();
                tab.open(visit.url, smaller, unseen -> {});
                secondTab.set(tab);
            }
        }
    }

    private void closeSecondTab() {
        Optional.ofNullable(secondTab.getAndSet(null)).ifPresent(BridgeWebView::close);
    }

    private void report(String path, Record body) {
        Visit visit = loaded;
        if (visit != null) {
            reporting.execute(() -> postOnce(visit, path, body));
        }
    }

    private static void postOnce(Visit visit, String path, Record body) {
        try {
            post(visit, path, body);
        } catch (IOException lost) {
            // A page cannot know whether the server counted it, so it never sends a touch twice.
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static HttpResponse<byte[]> post(Visit visit, String path, Record body)
            throws IOException, InterruptedException {
        HttpRequest request = request(visit, path)
                .header("Content-Type", "application/json")
                .header("Origin", "http://" + visit.url.getRawAuthority())
                .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray());
    }

    /** The page's own query carries the key. */
    private static HttpRequest.Builder request(Visit visit, String path) {
        String query = visit.url.getRawQuery();
        return HttpRequest.newBuilder(visit.url.resolve(query == null ? path : path + "?" + query))
                .header("User-Agent", visit.device.userAgent())
                .timeout(TIMEOUT);
    }

    private static void say(Visit visit, String message) {
        var caption = new BridgeScene.Caption(visit.device.viewportWidth() / 2.0, 120, message);
        visit.onChange.accept(new BridgeScene(0, List.of(), List.of(), List.of(caption), null).painting());
    }
}
