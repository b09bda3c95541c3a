package io.physiclaw.console.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.common.app.Throttle;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.Objects;
import java.util.concurrent.Semaphore;

/** Limits how fast requests come, and how many workers they hold, so that Stop always gets through. */
final class Crowd {
    private static final int MOST_AT_ONCE = 48;
    private static final int MOST_UNPROVEN_STOPS = 24;
    private static final int REMEMBERED_BROWSERS = 64;

    private final Throttle throttle = new Throttle();
    private final Semaphore workers = new Semaphore(MOST_AT_ONCE);
    private final Semaphore workersForUnprovenStops = new Semaphore(MOST_UNPROVEN_STOPS);
    private final boolean knowsEveryone;

    /** Cookies that were good when last checked. They earn the larger allowance, and are still checked each time. */
    private final Cache<String, Boolean> recognised =
            CacheBuilder.newBuilder().maximumSize(REMEMBERED_BROWSERS).build();

    Crowd(boolean knowsEveryone) {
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
        Semaphore share = isStop(route) ? workersForUnprovenStops : workers;
        if (isStop(route) && isKnown(route)) {
            answer.run();
        } else if (share.tryAcquire()) {
            try {
                answer.run();
            } finally {
                share.release();
            }
        } else {
            Throttle.refuse(route);
        }
    }

    private boolean isKnown(RoutingContext route) {
        return knowsEveryone || recognised.getIfPresent(cookies(route)) != null;
    }

    private static boolean isStop(RoutingContext route) {
        return route.request().method().equals(HttpMethod.POST)
                && route.normalizedPath().equals(Site.STOP);
    }

    private static String cookies(RoutingContext route) {
        return Objects.requireNonNullElse(route.request().getHeader("Cookie"), "");
    }
}
