package io.physiclaw.orchestrator.app;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.physiclaw.common.app.IdleConnections;
import io.quarkus.grpc.api.ServerBuilderCustomizer;
import io.quarkus.grpc.runtime.config.GrpcServerConfiguration;
import io.vertx.grpc.VertxServerBuilder;
import jakarta.inject.Singleton;

/** Ends the gRPC connections that make no call. gRPC warns the client first, so no call is lost to it. */
@Singleton
final class GrpcPort implements ServerBuilderCustomizer<VertxServerBuilder> {
    @Override
    public void customize(GrpcServerConfiguration configuration, VertxServerBuilder builder) {
        builder.nettyBuilder()
                .handshakeTimeout(IdleConnections.LONGEST_SILENCE_S, SECONDS)
                .maxConnectionIdle(IdleConnections.LONGEST_SILENCE_S, SECONDS);
    }
}
