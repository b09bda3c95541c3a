package io.physiclaw.console.web;

import io.physiclaw.common.app.Throttle;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.Map;

/** Keeps other sites from acting through the owner's browser, or showing what it sees. */
final class BrowserRules {
    static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
                    + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "X-Content-Type-Options",
            "nosniff",
            // With no-referrer, a browser would send a form's Origin as "null".
            "Referrer-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    private BrowserRules() {}

    /** Another site may link to a page, and do nothing else. The host has refused any Origin that is not ours. */
    static boolean allow(HttpServerRequest request) {
        MultiMap headers = request.headers();
        boolean foreign = Throttle.isFromAnotherSite(request);
        return request.method().equals(HttpMethod.GET)
                ? !foreign || "document".equals(headers.get("Sec-Fetch-Dest"))
                : !foreign && headers.contains("Origin");
    }
}
