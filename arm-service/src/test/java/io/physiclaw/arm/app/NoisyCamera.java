package io.physiclaw.arm.app;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;

/** A network camera that films noise as fast as it can. */
final class NoisyCamera implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final AtomicInteger framesSent = new AtomicInteger();

    NoisyCamera() throws IOException {
        server.createContext("/", this::stream);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    int framesSent() {
        return framesSent.get();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void stream(HttpExchange exchange) throws IOException {
        var image = new BufferedImage(1280, 720, BufferedImage.TYPE_BYTE_GRAY);
        var random = new SplittableRandom(1);
        exchange.getResponseHeaders().set("Content-Type", "multipart/x-mixed-replace; boundary=frame");
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream body = exchange.getResponseBody()) {
            while (true) {
                random.nextBytes(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
                body.write("\r\n--frame\r\nContent-Type: image/jpeg\r\n\r\n".getBytes(US_ASCII));
                ImageIO.write(image, "jpeg", body);
                body.flush();
                framesSent.incrementAndGet();
            }
        }
    }
}
