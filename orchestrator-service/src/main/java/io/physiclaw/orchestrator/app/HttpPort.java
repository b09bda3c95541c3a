package io.physiclaw.orchestrator.app;

import io.vertx.core.AbstractVerticle;
import io.vertx.core.Handler;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import java.time.Duration;

/**
 * An HTTP port that no client can tie up. Quarkus's own server shows a connection to nobody until its first request,
 * and its only limit refuses the newest connection, which may be a stop.
 *
 * @param patience how long a client may take to send a request, or to take an answer
 * @param mostBytes of requests and answers that the port holds for all its connections
 */
record HttpPort(Duration patience, int mostConnections, long mostBytes) {
    static final HttpPort MAIN = new HttpPort(Duration.ofSeconds(10), 2048, 64 << 20);

    /** A screenshot may come over poor Wi-Fi. */
    static final HttpPort BRIDGE = new HttpPort(Duration.ofSeconds(60), 256, 32 << 20);

    static final int LARGEST_BODY_BYTES = 1 << 20;

    /** A browser sends the cookies of every port of the host. */
    private static final int LARGEST_HEAD_BYTES = 20 << 10;

    HttpServer listen(Vertx vertx, String host, int port, Handler<HttpServerRequest> routes) {
        var connections = new Connections(mostConnections, mostBytes);
        var options = new HttpServerOptions()
                // To tell HTTP/2 from HTTP/1, Vert.x would wait for the first bytes, and not show a silent connection.
                .setHttp2ClearTextEnabled(false)
                .setMaxHeaderSize(LARGEST_HEAD_BYTES)
                .setMaxFormAttributeSize(LARGEST_BODY_BYTES);
        HttpServer server = vertx.createHttpServer(options)
                .connectionHandler(opened ->
                        Connection.watch(((ConnectionBase) opened).channelHandlerContext(), patience, connections))
                .exceptionHandler(ofOneClient -> {})
                .requestHandler(routes);
        // A verticle takes the next event loop, so a flood at one port does not queue before another port's requests.
        var listener = new AbstractVerticle() {
            @Override
            public void start(Promise<Void> listening) {
                server.listen(port, host).<Void>mapEmpty().onComplete(listening);
            }
        };
        vertx.deployVerticle(listener).toCompletionStage().toCompletableFuture().join();
        return server;
    }
}
