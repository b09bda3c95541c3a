package io.physiclaw.orchestrator.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.common.io.Closer;
import io.physiclaw.common.link.Loopback;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpPortTest {
    private static final Duration SHORT = Duration.ofMillis(500);
    private static final Duration LONG = Duration.ofHours(1);
    private static final String WHOLE = "POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}";
    private static final String HALF_A_HEAD = "POST / HTTP/1.1\r\nX-Slow: ";
    private static final String HALF_A_BODY = "POST / HTTP/1.1\r\nContent-Length: 900000\r\n\r\n{";

    private final Vertx vertx = Vertx.vertx();
    private final Closer sockets = Closer.create();
    private final BlockingQueue<HttpServerRequest> received = new LinkedBlockingQueue<>();
    private int port;

    @AfterEach
    void close() throws IOException {
        sockets.close();
        vertx.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {HALF_A_HEAD, HALF_A_BODY})
    void aTrickleOfBytesDoesNotKeepARequestAlive(String start) throws Exception {
        listen(new HttpPort(SHORT, 10, 1 << 20));
        Socket used = send(WHOLE);
        assertAnswered(nextRequest(), used);
        write(used, start);

        for (Socket slow : new Socket[] {send(start), used}) {
            assertThatIOException().isThrownBy(() -> {
                for (int count = 0; count < 400; count++) {
                    write(slow, "x");
                    Thread.sleep(50);
                }
            });
        }
    }

    @Test
    void silenceIsEndedButNotDuringALongCallOrAfterIt() throws Exception {
        listen(new HttpPort(SHORT, 10, 1 << 20));
        Socket caller = send(WHOLE);
        HttpServerRequest call = nextRequest();

        assertEnded(send(""));
        assertAnswered(call, caller);

        assertEnded(send(""));
        write(caller, WHOLE);
        assertAnswered(nextRequest(), caller);
    }

    @Test
    void anAnswerThatIsNotReadHoldsUpNoWriterAndIsEnded() throws Exception {
        listen(new HttpPort(SHORT, 10, 1 << 30));
        send(WHOLE);
        HttpServerRequest request = nextRequest();
        var ended = new CompletableFuture<Boolean>();

        request.response()
                .setChunked(true)
                .write(Buffer.buffer(new byte[32 << 20]), sent -> ended.complete(sent.failed()));

        assertThat(request.response().writeQueueFull()).isFalse();
        assertThat(ended.get(30, SECONDS)).isTrue();
    }

    @Test
    void requestsCannotBePiledUp() throws Exception {
        listen(new HttpPort(LONG, 10, 1 << 20));

        assertEnded(send(WHOLE + WHOLE));
    }

    @Test
    void aFullPortDropsItsOldestStalledConnectionForANewOne() throws Exception {
        listen(new HttpPort(LONG, 3, 1 << 20));
        Socket caller = send(WHOLE);
        HttpServerRequest call = nextRequest();
        Socket oldest = send(HALF_A_BODY);
        send(HALF_A_HEAD);

        Socket newest = send(WHOLE);

        assertAnswered(nextRequest(), newest);
        assertEnded(oldest);
        assertAnswered(call, caller);
    }

    @Test
    void halfSentBodiesCannotFillTheMemory() throws Exception {
        listen(new HttpPort(LONG, 10, 10_000));
        Socket small = send("POST / HTTP/1.1\r\nContent-Length: 5000\r\n\r\n" + "x".repeat(4000));

        assertEnded(send(HALF_A_BODY + "x".repeat(7000)));

        write(small, "x".repeat(1000));
        assertAnswered(nextRequest(), small);
        for (int count = 0; count < 300; count++) {
            write(small, WHOLE);
            assertAnswered(nextRequest(), small);
        }
    }

    private void listen(HttpPort limits) {
        port = limits.listen(
                        vertx, Loopback.HOST, 0, request -> request.end().onSuccess(whole -> received.add(request)))
                .actualPort();
    }

    private HttpServerRequest nextRequest() throws InterruptedException {
        return requireNonNull(received.poll(30, SECONDS));
    }

    private Socket send(String text) throws IOException {
        Socket socket = sockets.register(new Socket(InetAddress.getLoopbackAddress(), port));
        socket.setSoTimeout(30_000);
        write(socket, text);
        return socket;
    }

    private static void write(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    private static void assertAnswered(HttpServerRequest request, Socket client) throws IOException {
        String answer = "HTTP/1.1 204 No Content\r\n\r\n";
        request.response().setStatusCode(204).end();
        assertThat(client.getInputStream().readNBytes(answer.length()))
                .asString(UTF_8)
                .isEqualTo(answer);
    }

    private static void assertEnded(Socket socket) throws IOException {
        try {
            assertThat(socket.getInputStream().read()).isEqualTo(-1);
        } catch (SocketException reset) {
            assertThat(reset).hasMessageContaining("reset");
        }
    }
}
