package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.viewer.Action;
import io.physiclaw.proto.viewer.ActionResult;
import io.physiclaw.proto.viewer.ViewerGrpc;
import io.vertx.core.json.Json;
import java.util.Map;

/** Turns clicks into tool calls. A call with a target names the picture on which the target was chosen. */
public record TouchRoutes(ServiceClient rig) implements Routes {
    @Override
    public void addTo(Site site) {
        site.post("/touch/tap", request -> aimed(request, "tap", target(request), "Tapped."));
        site.post("/touch/press", request -> aimed(request, "long_press", target(request), "Pressed."));
        site.post("/touch/swipe", this::swipe);
        site.post("/touch/home", request -> act("", "home_screen", Map.of(), "Went home."));
        site.post("/touch/back", request -> act("", "go_back", Map.of(), "Went back."));
        site.post("/touch/unlock", request -> act("", "unlock_phone", Map.of(), "The phone is open."));
        site.post(
                "/touch/type",
                request -> act(
                        "",
                        "type_text",
                        Map.of("text", request.text("text")),
                        "Typed. Check the field in the picture."));
    }

    private static Map<String, Object> target(WebRequest request) {
        return request.has("element")
                ? Map.of("element", request.integer("element"))
                : Map.of("bbox", Drag.boxAround(request.fraction("x"), request.fraction("y")));
    }

    private WebReply swipe(WebRequest request) {
        var drag = new Drag(
                request.fraction("x"), request.fraction("y"), request.fraction("toX"), request.fraction("toY"));
        return aimed(request, "swipe", drag.asSwipe(request.has("upright"), request.has("quick")), "Swiped.");
    }

    private WebReply aimed(WebRequest request, String tool, Map<String, Object> arguments, String done) {
        return act(request.required("screen"), tool, arguments, done);
    }

    private WebReply act(String screen, String tool, Map<String, Object> arguments, String done) {
        var action = Action.newBuilder()
                .setScreenId(screen)
                .setTool(tool)
                .setArgumentsJson(Json.encode(arguments))
                .build();
        ActionResult result = rig.ask(ViewerGrpc::newBlockingStub, viewer -> viewer.act(action));
        if (result.getReply().getFailed()) {
            RigStatus status = rig.ask(SetupGrpc::newBlockingStub, setup -> setup.getStatus(NOTHING));
            throw new Problem(TouchFailure.of(result, RigObstacle.toTouching(status)));
        }
        return WebReply.notice(
                switch (result.getReply().getScreen()) {
                    case CHANGED -> String.join(" ", done, "The screen changed.");
                    case UNCHANGED -> String.join(" ", done, "The screen did not change.");
                    default -> done;
                });
    }
}
