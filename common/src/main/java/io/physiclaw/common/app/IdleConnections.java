package io.physiclaw.common.app;

import io.netty.channel.ChannelPipeline;
import io.netty.handler.timeout.IdleStateHandler;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;

/**
 * A gRPC port closes a silent connection until it has shown a credential. After that it may be silent for good, since
 * a stream can wait for hours.
 */
public final class IdleConnections {
    public static final int LONGEST_SILENCE_S = 10;

    private IdleConnections() {}

    /** Vert.x has one idle timeout for a whole port, and no call that lifts it. */
    static void exempt(HttpConnection known) {
        ChannelPipeline pipeline = ((ConnectionBase) known).channel().pipeline();
        IdleStateHandler timeout = pipeline.get(IdleStateHandler.class);
        if (timeout != null) {
            pipeline.remove(timeout);
        }
    }
}
