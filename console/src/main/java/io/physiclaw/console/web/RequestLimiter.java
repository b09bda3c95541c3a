package io.physiclaw.console.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.common.app.Throttle;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.Objects;

/** Limits how fast requests come, and keeps threads apart for Stop, so that it always gets through. */
final class RequestLimiter {
    private static final int MOST_AT_ONCE = 48;
    private static final int STOPS_AT_ONCE = 8;
    private static final int MOST_WAITING_STOPS = 500;
    private static final int REMEMBERED_BROWSERS = 64;

    private final Throttle throttle = new Throttle();
    private final RequestWorkers pages;
    private final RequestWorkers stops;
    private final RequestWorkers unprovenStops;
    private final boolean knowsEveryone;

    /** Cookies that were good when last checked. They earn the larger allowance, and are still checked each time. */
    private final Cache<String, Boolean> recognised =
            CacheBuilder.newBuilder().maximumSize(REMEMBERED_BROWSERS).build();

    RequestLimiter(Vertx vertx, boolean knowsEveryone) {
        pages = new RequestWorkers(vertx, "console", MOST_AT_ONCE, MOST_AT_ONCE);
        stops = new RequestWorkers(vertx, "console-stop", STOPS_AT_ONCE, MOST_WAITING_STOPS);
        unprovenStops = new RequestWorkers(vertx, "console-unproven-stop", STOPS_AT_ONCE, MOST_WAITING_STOPS);
        this.knowsEveryone = knowsEveryone;
    }

    void throttle(RoutingContext route) {
        if (isStop(route) || throttle.admits(route, isKnown(route))) {
            route.next();
        }
    }

    void recognise(RoutingContext route) {
        recognised.put(cookies(route), true);
    }

    void serve(RoutingContext route, Runnable answer) {
        if (isStop(route)) {
            (isKnown(route) ? stops : unprovenStops).serve(route, answer);
        } else {
            pages.serve(route, answer);
        }
    }

    private boolean isKnown(RoutingContext route) {
        return knowsEveryone || recognised.getIfPresent(cookies(route)) != null;
    }

    static boolean isStop(RoutingContext route) {
        return route.request().method().equals(HttpMethod.POST)
                && route.normalizedPath().equals(Site.STOP);
    }

    private static String cookies(RoutingContext route) {
        return Objects.requireNonNullElse(route.request().getHeader("Cookie"), "");
    }
}
