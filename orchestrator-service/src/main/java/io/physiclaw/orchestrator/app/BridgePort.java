package io.physiclaw.orchestrator.app;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;

/** The one port that the whole network can reach by default. No device may use up the process's file handles. */
final class BridgePort {
    private static final int MOST_CONNECTIONS_EACH = 64;
    private static final int LONGEST_SILENCE_S = 60;

    private final Multiset<String> connected = ConcurrentHashMultiset.create();

    private BridgePort() {}

    static HttpServer create(Vertx vertx) {
        // To tell HTTP/2 from HTTP/1, Vert.x would wait for the first bytes, and a silent connection would not count.
        var options = new HttpServerOptions().setHttp2ClearTextEnabled(false).setIdleTimeout(LONGEST_SILENCE_S);
        return vertx.createHttpServer(options).connectionHandler(new BridgePort()::count);
    }

    private void count(HttpConnection connection) {
        String address = connection.remoteAddress().hostAddress();
        connection.closeHandler(closed -> connected.remove(address));
        if (connected.add(address, 1) >= MOST_CONNECTIONS_EACH) {
            connection.close();
        }
    }
}
