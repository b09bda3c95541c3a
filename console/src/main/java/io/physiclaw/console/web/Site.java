package io.physiclaw.console.web;

import com.google.common.base.Splitter;
import io.physiclaw.common.Problem;
import io.physiclaw.common.app.ClientErrorFilter;
import io.physiclaw.console.link.Unreachable;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.lang.System.Logger.Level;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Admits requests, hands each to its route off the event loop, and sends the reply. */
public final class Site {
    private static final System.Logger LOG = System.getLogger(Site.class.getName());
    private static final int LARGEST_FORM_BYTES = 1 << 20;
    public static final String STOP = "/stop";

    private static final String HTML = "text/html; charset=utf-8";

    private final Router router;
    private final Templates templates;
    private final boolean waivesSignIn;
    private final Predicate<WebRequest> isOwner;
    private final Supplier<?> overview;
    private final RequestLimiter limiter;
    private final Set<String> sections = new HashSet<>();

    /**
     * @param waivesSignIn whether the server is bound to loopback. A peer's address never counts
     * @param overview what the bar on every page shows
     */
    public Site(
            Vertx vertx,
            Templates templates,
            boolean waivesSignIn,
            Predicate<WebRequest> isOwner,
            Supplier<?> overview) {
        this.templates = templates;
        this.waivesSignIn = waivesSignIn;
        this.isOwner = isOwner;
        this.overview = overview;
        limiter = new RequestLimiter(vertx, waivesSignIn);
        router = Router.router(vertx);
        router.route().handler(limiter::throttle).failureHandler(ClientErrorFilter::endIfTheClients);
        router.route().handler(Site::refuseOtherSites);
        BodyHandler form = BodyHandler.create(false).setBodyLimit(LARGEST_FORM_BYTES);
        router.post().handler(route -> {
            if (RequestLimiter.isStop(route)) {
                route.next();
            } else {
                form.handle(route);
            }
        });
        openToAll(HttpMethod.GET, "/assets/:name", request -> Assets.named(request.text("name"), request.language()));
    }

    public void get(String path, Function<WebRequest, WebReply> handler) {
        add(HttpMethod.GET, path, false, handler);
    }

    public void post(String path, Function<WebRequest, WebReply> handler) {
        add(HttpMethod.POST, path, false, handler);
    }

    /** For what a browser needs in order to sign in. */
    public void openToAll(HttpMethod method, String path, Function<WebRequest, WebReply> handler) {
        add(method, path, true, handler);
    }

    public boolean serves(String path) {
        return sections.contains(sectionOf(path));
    }

    public void handle(HttpServerRequest request) {
        router.handle(request);
    }

    private void add(HttpMethod method, String path, boolean open, Function<WebRequest, WebReply> handler) {
        sections.add(sectionOf(path));
        router.route(method, path).handler(route -> limiter.serve(route, () -> answer(route, open, handler)));
    }

    private static void refuseOtherSites(RoutingContext route) {
        route.response().headers().addAll(BrowserRules.HEADERS);
        if (BrowserRules.allow(route.request())) {
            route.next();
        } else {
            route.response().setStatusCode(403).end("Requests from other sites are refused.");
        }
    }

    private void answer(RoutingContext route, boolean open, Function<WebRequest, WebReply> handler) {
        var request = new WebRequest(route, isOwner);
        try {
            if (!open && !admits(request)) {
                request.requireOwner("use the console");
            }
            if (!open) {
                limiter.recognise(route);
            }
            send(route, request, handler.apply(request));
        } catch (HttpRefusal refusal) {
            explain(route, request, refusal.status(), refusal.getMessage());
        } catch (Problem problem) {
            explain(route, request, problem instanceof Unreachable ? 503 : 400, problem.getMessage());
        } catch (RuntimeException bug) {
            LOG.log(Level.ERROR, "The console failed at " + route.currentRoute().getPath(), bug);
            explain(route, request, 500, "An internal fault, which `logs/orchestrator-service.log` records.");
        }
    }

    private boolean admits(WebRequest request) {
        return waivesSignIn || request.isSignedIn();
    }

    private void explain(RoutingContext route, WebRequest request, int status, String problem) {
        route.response().setStatusCode(status);
        if (isFromScript(route)) {
            route.json(new JsonObject().put("problem", templates.say(request.language(), problem)));
        } else if (status == 401) {
            send(route, request, new WebReply.Page("sign-in", Map.of("code", "")));
        } else {
            send(route, request, new WebReply.Page("problem", Map.of("problem", problem)));
        }
    }

    private void send(RoutingContext route, WebRequest request, WebReply reply) {
        if (reply instanceof WebReply.Page page) {
            Map<String, Object> data = new HashMap<>(page.data());
            data.put("section", sectionOf(route.normalizedPath()));
            data.put("signedIn", request.isSignedIn());
            data.put("overview", admits(request) ? overview.get() : false);
            end(route, HTML, Buffer.buffer(templates.render(request.language(), page.template(), data)));
        } else if (reply instanceof WebReply.Parts parts) {
            end(route, HTML, Buffer.buffer(templates.render(request.language(), parts.template(), parts.data())));
        } else if (reply instanceof WebReply.File file) {
            end(route, file.type(), Buffer.buffer(file.content().toByteArray()));
        } else if (reply instanceof WebReply.Next next && isFromScript(route)) {
            route.json(new JsonObject()
                    .put("location", next.location())
                    .put("notice", templates.say(request.language(), next.notice())));
        } else if (reply instanceof WebReply.Next next) {
            route.response()
                    .setStatusCode(303)
                    .putHeader("Location", next.location().isEmpty() ? "/" : next.location())
                    .end();
        }
    }

    private static void end(RoutingContext route, String type, Buffer content) {
        route.response().putHeader("Content-Type", type).end(content);
    }

    /** The pages' script keeps a form as it was typed, and shows the answer beside it. */
    private static boolean isFromScript(RoutingContext route) {
        return "console".equals(route.request().getHeader("X-Requested-With"));
    }

    private static String sectionOf(String path) {
        return Splitter.on('/').splitToStream(path).skip(1).findFirst().orElse("");
    }
}
