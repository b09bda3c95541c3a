package io.physiclaw.orchestrator.app;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Closes an HTTP/1 connection whose client is too slow to send its request or to take its answer. An idle timeout would
 * not do: a trickle of bytes defeats it, and a long tool call trips it.
 */
final class Connection {
    /** Longer than clients wait between calls, since a request that crosses the close is lost. */
    private static final Duration LONGEST_REST = Duration.ofMinutes(30);

    /** Above any answer, so that no servlet's thread waits for a client to read. */
    private static final WriteBufferWaterMark NEVER_FULL =
            new WriteBufferWaterMark(Integer.MAX_VALUE, Integer.MAX_VALUE);

    private enum Phase {
        RECEIVING,
        WORKING,
        SENDING,
        RESTING
    }

    private final Socket socket = new Socket();
    private final Duration patience;
    private final Connections all;
    private final ChannelHandlerContext wire;
    private final String address;
    private @Nullable Phase phase;
    private @Nullable Future<?> deadline;
    private boolean receiving = true;
    private boolean owesAnswer;
    private boolean posted;
    private long requestBytes;
    private long unsentBytes;
    private boolean closed;

    private Connection(ChannelHandlerContext server, Duration patience, Connections all) {
        this.patience = patience;
        this.all = all;
        wire = server.pipeline().addFirst(socket).context(socket);
        address = ((InetSocketAddress) server.channel().remoteAddress()).getHostString();
    }

    /** @param server the handler that takes the decoded requests */
    static void watch(ChannelHandlerContext server, Duration patience, Connections all) {
        var connection = new Connection(server, patience, all);
        server.channel().config().setWriteBufferWaterMark(NEVER_FULL);
        server.pipeline().addBefore(server.name(), null, connection.new Messages());
        all.add(connection);
        connection.update();
        server.channel().closeFuture().addListener(ended -> connection.close());
    }

    String address() {
        return address;
    }

    /** Whether the client would lose the result of something that is being done. A GET can be asked again. */
    boolean awaitsResult() {
        return phase == Phase.WORKING && posted;
    }

    long bytesHeld() {
        return requestBytes + unsentBytes;
    }

    void close() {
        if (!closed) {
            closed = true;
            cancelDeadline();
            all.remove(this);
            // Vert.x's own close would wait until the client had read everything.
            var unused = wire.close();
        }
    }

    private void hold(long moreOfRequest, long moreUnsent) {
        if (!closed) {
            requestBytes += moreOfRequest;
            unsentBytes += moreUnsent;
            all.noteHeld(moreOfRequest + moreUnsent);
            update();
        }
    }

    private void update() {
        Phase now = phaseNow();
        if (closed || now == phase) {
            return;
        }
        phase = now;
        cancelDeadline();
        if (now != Phase.WORKING) {
            Duration allowed = now == Phase.RESTING ? LONGEST_REST : patience;
            deadline = wire.executor().schedule(this::close, allowed.toMillis(), TimeUnit.MILLISECONDS);
        }
        if (now == Phase.RESTING) {
            hold(-requestBytes, 0);
        }
    }

    private Phase phaseNow() {
        if (receiving) {
            return Phase.RECEIVING;
        }
        if (unsentBytes > 0) {
            return Phase.SENDING;
        }
        return owesAnswer ? Phase.WORKING : Phase.RESTING;
    }

    private void cancelDeadline() {
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    /** Sees the bytes, next to the socket. */
    private final class Socket extends ChannelDuplexHandler {
        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            receiving = true;
            hold(((ByteBuf) bytes).readableBytes(), 0);
            context.fireChannelRead(bytes);
        }

        @Override
        public void write(ChannelHandlerContext context, Object bytes, ChannelPromise promise) {
            int size = ((ByteBuf) bytes).readableBytes();
            hold(0, size);
            context.write(bytes, promise.unvoid()).addListener(sent -> hold(0, -size));
        }
    }

    /** Sees the requests and answers, next to the server. */
    private final class Messages extends ChannelDuplexHandler {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (message instanceof HttpRequest request) {
                if (owesAnswer || unsentBytes > 0) {
                    // Pipelining, which would let a client pile up answers that it never reads.
                    Connection.this.close();
                }
                owesAnswer = true;
                posted = request.method().equals(HttpMethod.POST);
            }
            if (closed) {
                ReferenceCountUtil.release(message);
                return;
            }
            receiving = !(message instanceof LastHttpContent);
            update();
            context.fireChannelRead(message);
        }

        @Override
        public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            boolean interim = message instanceof HttpResponse response
                    && response.status().codeClass() == HttpStatusClass.INFORMATIONAL;
            if (message instanceof LastHttpContent && !interim) {
                owesAnswer = false;
            }
            var unused = context.write(message, promise);
            update();
        }
    }
}
