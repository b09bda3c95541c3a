package io.physiclaw.common.app;

import io.physiclaw.common.link.RateLimit;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;

/** Limits each address's rate of HTTP requests, before any body is read or any worker is taken. */
public final class Throttle {
    private final RateLimit limit = RateLimit.forHttp();

    /**
     * Answers the request itself if it is one too many.
     *
     * @param isKnown whether it has shown the credential, where one is needed
     */
    public boolean admits(RoutingContext route, boolean isKnown) {
        HttpServerRequest request = route.request();
        // Any web page can have its browser call loopback, from the owner's own address.
        if (limit.admits(request.remoteAddress().hostAddress(), isKnown && !isFromAnotherSite(request))) {
            return true;
        }
        refuse(route);
        return false;
    }

    public static void refuse(RoutingContext route) {
        route.response()
                .setStatusCode(RateLimit.HTTP_STATUS)
                .putHeader("Retry-After", "1")
                .end(RateLimit.REFUSAL);
    }

    public static boolean isFromAnotherSite(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        return site != null && !site.equals("same-origin") && !site.equals("none");
    }
}
