package io.physiclaw.orchestrator.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.physiclaw.common.Problem;
import io.physiclaw.common.app.ClientErrorFilter;
import io.physiclaw.common.app.Throttle;
import io.physiclaw.common.link.Credential;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.json.DecodeException;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Objects;

/** The HTTP routes that the phone calls, as docs/bridge.md lists them. */
record BridgeRoutes(Bridge bridge, CornerMarking marking, Credential secret) {
    private static final int LARGEST_BODY_BYTES = 4096;
    private static final String KEY = "key";
    private static final String COOKIE = "physiclaw-bridge";

    /** The longest that browsers allow. Each request with the key starts it afresh. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    Router router(Vertx vertx) {
        Router router = Router.router(vertx);
        var throttle = new Throttle();
        router.route().handler(route -> admit(route, throttle)).failureHandler(BridgeRoutes::explainFailure);
        new ShortcutRoutes(bridge.shortcuts()).addTo(router);
        router.route().handler(BodyHandler.create(false).setBodyLimit(LARGEST_BODY_BYTES));
        router.get(BridgeAddress.PAGE).handler(html("bridge/page.html"));
        router.post("/api/bridge/scene").handler(this::scene);
        router.post("/api/bridge/touch").handler(this::touch);
        router.post("/api/bridge/lift").handler(this::lift);
        router.post("/api/bridge/tapped").handler(this::tapped);
        router.get("/bridge/manifest").handler(this::manifest);
        router.get(BridgeAddress.CORNERS).handler(html("bridge/corners.html"));
        router.get("/api/bridge/corners").handler(this::cornersToMark);
        router.post("/api/bridge/corners").handler(this::markCorners);
        return router;
    }

    private void admit(RoutingContext route, Throttle throttle) {
        route.response().putHeader("Cache-Control", "no-store").putHeader("Referrer-Policy", "no-referrer");
        boolean hasKey = secret.matches(route.queryParams().get(KEY));
        Cookie cookie = route.request().getCookie(COOKIE);
        boolean paired = hasKey || (cookie != null && secret.matches(cookie.getValue()));
        if (!throttle.admits(route, paired)) {
            return;
        }
        if (hasKey) {
            // The page takes the key out of its address, where the camera could read it.
            route.response()
                    .addCookie(Cookie.cookie(COOKIE, secret.reveal())
                            .setPath("/")
                            .setMaxAge(COOKIE_LIFE.toSeconds())
                            .setHttpOnly(true)
                            .setSameSite(CookieSameSite.LAX));
        }
        if (paired) {
            route.next();
        } else {
            refuse(route, 403, "The key is missing or wrong. `physiclaw setup bridge` shows the addresses.");
        }
    }

    private void scene(RoutingContext route) {
        JsonObject body = body(route);
        var tab = new BrowserTab(
                field(body, "page", String.class),
                Objects.requireNonNullElse(route.request().getHeader("User-Agent"), ""),
                size(field(body, "screen", JsonObject.class)),
                size(field(body, "viewport", JsonObject.class)));
        bridge.page()
                .poll(tab, (int) number(body, "shown"))
                .ifPresentOrElse(
                        scene -> Future.fromCompletionStage(scene, route.vertx().getOrCreateContext())
                                .onSuccess(route::json),
                        () -> refuse(route, 409, "This page is open somewhere else. Reload to use it here."));
    }

    private void touch(RoutingContext route) {
        JsonObject body = body(route);
        bridge.page().touched(field(body, "page", String.class), point(body));
        route.response().setStatusCode(204).end();
    }

    private void lift(RoutingContext route) {
        JsonObject body = body(route);
        bridge.page()
                .lifted(
                        field(body, "page", String.class),
                        point(body),
                        Duration.ofMillis(Math.round(number(body, "ms"))));
        route.response().setStatusCode(204).end();
    }

    private void tapped(RoutingContext route) {
        bridge.pageClipboard().tapped((int) number(body(route), "id"));
        route.json(new JsonObject().put("ok", true));
    }

    /** An icon on the home screen opens this address, with none of the browser's cookies on an iPhone. */
    private void manifest(RoutingContext route) {
        route.json(new JsonObject()
                .put("name", BridgeAddress.ICON_CAPTION)
                .put("start_url", "%s?%s=%s".formatted(BridgeAddress.PAGE, KEY, secret.reveal()))
                .put("display", "standalone"));
    }

    private void cornersToMark(RoutingContext route) {
        marking.pending()
                .ifPresentOrElse(
                        request -> route.json(new JsonObject()
                                .put(
                                        "jpeg",
                                        Base64.getEncoder()
                                                .encodeToString(request.jpeg().toByteArray()))
                                .put("left", request.left())
                                .put("width", request.width())
                                .put("top", request.viewport().top())
                                .put("bottom", request.viewport().bottom())),
                        () -> refuse(route, 409, "No calibration is waiting for its corners."));
    }

    private void markCorners(RoutingContext route) {
        JsonObject body = body(route);
        if (marking.mark(new CornerMarking.Edges(number(body, "top"), number(body, "bottom")))) {
            route.response().setStatusCode(204).end();
        } else {
            refuse(route, 409, "No calibration is waiting for such a mark.");
        }
    }

    private static JsonObject body(RoutingContext route) {
        try {
            return new JsonObject(Objects.requireNonNullElse(route.body().buffer(), Buffer.buffer()));
        } catch (DecodeException e) {
            throw new Problem("The body must be a JSON object.", e);
        }
    }

    private static PagePoint point(JsonObject json) {
        return new PagePoint(number(json, "x"), number(json, "y"));
    }

    private static BrowserTab.Size size(JsonObject json) {
        return new BrowserTab.Size(number(json, "width"), number(json, "height"));
    }

    private static double number(JsonObject json, String name) {
        return field(json, name, Number.class).doubleValue();
    }

    private static <T> T field(JsonObject json, String name, Class<T> type) {
        Object value = json.getValue(name);
        if (!type.isInstance(value)) {
            throw new Problem("The field %s is missing or has the wrong type.".formatted(name));
        }
        return type.cast(value);
    }

    private static Handler<RoutingContext> html(String resource) {
        try {
            String content = Resources.toString(Resources.getResource(resource), UTF_8);
            return route -> route.response()
                    .putHeader("Content-Type", "text/html; charset=utf-8")
                    .end(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void explainFailure(RoutingContext route) {
        if (route.failure() instanceof Problem problem) {
            refuse(route, 400, problem.getMessage());
        } else if (route.statusCode() == 413) {
            refuse(route, 413, "The body is too large: a screenshot may have 10 MiB, and anything else 4 kB.");
        } else {
            ClientErrorFilter.endIfTheClients(route);
        }
    }

    static void refuse(RoutingContext route, int status, String reason) {
        route.response().setStatusCode(status);
        route.json(new JsonObject().put("error", reason));
    }
}
