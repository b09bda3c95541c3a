package io.physiclaw.simulator.phone;

import io.physiclaw.common.DaemonThreads;
import io.physiclaw.simulator.world.Painting;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** The Shortcuts' calls to the bridge. Each is made once, off the phone's own thread. */
public final class ShortcutRequests implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** @param status 0 if the server could not be reached */
    record Answer(int status, String body) {}

    private interface Request {
        HttpRequest.Builder build() throws IOException;
    }

    private final URI screenshotUrl;
    private final URI clipboardUrl;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("shortcuts"));
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public ShortcutRequests(URI screenshotUrl, URI clipboardUrl) {
        this.screenshotUrl = screenshotUrl;
        this.clipboardUrl = clipboardUrl;
    }

    void upload(Painting screenshot, PhoneModel model, Consumer<Answer> then) {
        send(
                () -> HttpRequest.newBuilder(screenshotUrl)
                        .header("Content-Type", "image/png")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(png(screenshot, model))),
                then);
    }

    void fetchClipboard(Consumer<Answer> then) {
        send(() -> HttpRequest.newBuilder(clipboardUrl), then);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void send(Request request, Consumer<Answer> then) {
        if (threads.isShutdown()) {
            return;
        }
        threads.execute(() -> {
            try {
                HttpResponse<String> answer = http.send(
                        request.build()
                                .header("User-Agent", "BackgroundShortcutRunner/1 CFNetwork/1 Darwin/24.5.0")
                                .timeout(TIMEOUT)
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
                then.accept(new Answer(answer.statusCode(), answer.body()));
            } catch (IOException away) {
                then.accept(new Answer(0, ""));
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private static byte[] png(Painting painting, PhoneModel model) throws IOException {
        double ratio = model.pixelRatio();
        var image = new BufferedImage(
                (int) (model.width() * ratio), (int) (model.height() * ratio), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.scale(ratio, ratio);
        painting.paint(graphics);
        graphics.dispose();
        var file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return file.toByteArray();
    }
}
