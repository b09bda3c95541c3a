package io.physiclaw.common.app;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpStatusClass;
import io.vertx.core.http.HttpClosedException;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;

/** Keeps what clients get wrong out of the log, which a flood of them would fill. */
public final class ClientErrorFilter {
    private ClientErrorFilter() {}

    /** A failure handler. It passes on any failure that is the server's own. */
    public static void endIfTheClients(RoutingContext route) {
        if (route.failure() instanceof HttpClosedException || route.failure() instanceof IOException) {
            route.request().connection().close();
        } else if (HttpStatusClass.CLIENT_ERROR.contains(route.statusCode())) {
            route.response()
                    .setStatusCode(route.statusCode())
                    .end(HttpResponseStatus.valueOf(route.statusCode()).reasonPhrase());
        } else {
            route.next();
        }
    }
}
