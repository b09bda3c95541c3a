package io.physiclaw.orchestrator.app;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.ShortcutExchange;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;
import java.util.Objects;

/** The two routes that iOS Shortcuts call. */
record ShortcutRoutes(ShortcutExchange exchange) {
    private static final int LARGEST_UPLOAD_BYTES = 10 << 20;
    private static final List<ByteString> PNG_AND_JPEG =
            List.of(ByteString.fromHex("89504e470d0a1a0a"), ByteString.fromHex("ffd8ff"));

    void addTo(Router router) {
        router.get(BridgeAddress.CLIPBOARD).handler(this::clipboard);
        // The bytes decide what the body is. Under a form's type, Vert.x would parse them as one.
        router.post(BridgeAddress.SCREENSHOT).handler(route -> {
            route.request().headers().remove("Content-Type");
            route.next();
        });
        router.post(BridgeAddress.SCREENSHOT)
                .handler(BodyHandler.create(false).setBodyLimit(LARGEST_UPLOAD_BYTES))
                .handler(this::screenshot);
    }

    private void clipboard(RoutingContext route) {
        exchange.fetch()
                .ifPresentOrElse(
                        text -> route.response()
                                .putHeader("Content-Type", "text/plain; charset=utf-8")
                                .end(text),
                        () -> route.response().setStatusCode(204).end());
    }

    private void screenshot(RoutingContext route) {
        ByteString picture =
                ByteString.copyFrom(Objects.requireNonNullElse(route.body().buffer(), Buffer.buffer())
                        .getBytes());
        if (picture.isEmpty()) {
            BridgeRoutes.refuse(route, 400, "The body is empty. Set the Shortcut's request body to the screenshot.");
        } else if (PNG_AND_JPEG.stream().noneMatch(picture::startsWith)) {
            BridgeRoutes.refuse(
                    route, 415, "The body must be a PNG or JPEG file, not a form. Convert a HEIF screenshot first.");
        } else if (exchange.upload(picture)) {
            route.json(new JsonObject().put("ok", true).put("size", picture.size()));
        } else {
            BridgeRoutes.refuse(route, 403, "No screenshot is expected now.");
        }
    }
}
