package io.physiclaw.testkit;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Serves {@code system-tests/clients} on loopback: the apps that npm installed there, and the pages that host them. */
final class WebApps implements AutoCloseable {
    private static final Path FOLDER = Installation.ROOT.resolve("system-tests/clients");

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    WebApps() throws IOException {
        server.createContext("/", WebApps::serve);
        server.start();
    }

    URI address(String path) {
        if (!Files.isDirectory(FOLDER.resolve("node_modules"))) {
            throw new Problem("The web apps are not installed. Run `npm ci --prefix system-tests/clients`.");
        }
        return URI.create(
                "http://%s:%d/%s".formatted(Loopback.HOST, server.getAddress().getPort(), path));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            // Framework7's kitchen sink looks in a folder that the package ships under another name.
            String path = exchange.getRequestURI().getPath().replace("/framework7/build/", "/framework7/dist/");
            Path file = Path.of(FOLDER + path).normalize();
            if (!file.startsWith(FOLDER) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1);
                return;
            }
            String type = Files.probeContentType(file);
            if (type != null) {
                exchange.getResponseHeaders().set("Content-Type", type);
            }
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, 0);
            Files.copy(file, exchange.getResponseBody());
        }
    }
}
