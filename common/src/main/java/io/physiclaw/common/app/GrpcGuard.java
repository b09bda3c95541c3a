package io.physiclaw.common.app;

import com.google.common.collect.Maps;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.CredentialCheck;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.Home;
import io.quarkus.grpc.GlobalInterceptor;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Admits to each of a service's gRPC calls only the holder of its link's credential. */
@GlobalInterceptor
@Singleton
public final class GrpcGuard implements ServerInterceptor {
    private final Endpoint endpoint = Endpoint.valueOf(System.getProperty(ServiceLauncher.ENDPOINT_PROPERTY));
    private final Path state = Home.from(System.getenv()).state();
    private final Map<Credential.Link, CredentialCheck> checks =
            Maps.toMap(endpoint.links(), link -> new CredentialCheck(Credential.of(link, state)));

    public void register(@Observes Filters filters) {
        filters.register(this::noticeCredential, 1);
    }

    private void noticeCredential(RoutingContext route) {
        String shown = route.request().getHeader("Authorization");
        if (checks.values().stream().anyMatch(check -> check.authorizes(shown))) {
            IdleConnections.exempt(route.request().connection());
        }
        route.next();
    }

    @Override
    public <Q, A> ServerCall.Listener<Q> interceptCall(
            ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
        Credential.Link link =
                endpoint.linkFor(String.valueOf(call.getMethodDescriptor().getServiceName()));
        return Objects.requireNonNull(checks.get(link)).interceptCall(call, headers, next);
    }
}
