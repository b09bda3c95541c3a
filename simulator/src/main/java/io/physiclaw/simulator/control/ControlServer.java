package io.physiclaw.simulator.control;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RateLimit;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves routes on loopback, to nobody but this machine's own programs and pages. */
public final class ControlServer implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(ControlServer.class.getName());

    private final HttpServer server;
    private final RateLimit rate = RateLimit.forHttp();
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("control"));

    /** Callers wait until {@link #serve} gives the routes. */
    public ControlServer(int port) {
        // Otherwise the end of each answer and frame can wait 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddresses.forString(Loopback.HOST), port), 0);
        } catch (IOException e) {
            throw new Problem(
                    "The simulator cannot listen on port %d: %s. Choose another with --port."
                            .formatted(port, e.getMessage()),
                    e);
        }
    }

    public URI address() {
        return URI.create("http://" + Loopback.HOST + ":" + server.getAddress().getPort());
    }

    /** @param routes by method and path, such as {@code GET /truth} */
    public void serve(Map<String, Route> routes) {
        server.createContext("/", exchange -> handle(exchange, routes));
        server.setExecutor(threads);
        server.start();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange, Map<String, Route> routes) throws IOException {
        var call = new Call(exchange);
        try {
            requireLocal(exchange);
            if (!rate.admits(Loopback.HOST, true)) {
                throw new Refusal(RateLimit.HTTP_STATUS, RateLimit.REFUSAL);
            }
            find(routes, exchange).handle(call);
            if (exchange.getResponseCode() < 0) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NO_CONTENT, -1);
            }
        } catch (Problem problem) {
            int status = problem instanceof Refusal refusal ? refusal.status : HttpURLConnection.HTTP_BAD_REQUEST;
            call.answer(status, Map.of("error", problem.getMessage()));
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "The simulator failed to handle a request", e);
            call.answer(HttpURLConnection.HTTP_INTERNAL_ERROR, Map.of("error", e.toString()));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
        exchange.close();
    }

    private static Route find(Map<String, Route> routes, HttpExchange exchange) {
        String wanted =
                exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        Route route = routes.get(wanted);
        if (route == null) {
            throw new Refusal(
                    HttpURLConnection.HTTP_NOT_FOUND,
                    "There is no %s. Choose from %s.".formatted(wanted, String.join(", ", routes.keySet())));
        }
        return route;
    }

    /** A web page elsewhere can make a browser call loopback, directly or by rebinding its own name. */
    private static void requireLocal(HttpExchange exchange) {
        String host = exchange.getRequestHeaders().getFirst("Host");
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        if (host == null || !namesLoopback(host) || (origin != null && !origin.equals("http://" + host))) {
            throw new Refusal(
                    HttpURLConnection.HTTP_FORBIDDEN,
                    "The Host or Origin header is foreign. Call the simulator as 127.0.0.1 or localhost.");
        }
    }

    private static boolean namesLoopback(String host) {
        try {
            return Loopback.includes(HostAndPort.fromString(host).getHost());
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }
}
