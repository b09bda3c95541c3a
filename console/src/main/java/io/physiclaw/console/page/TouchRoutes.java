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

/** Turns clicks into calls of the tools. An aimed one names the picture that it was aimed by. */
public record TouchRoutes(ServiceClient rig) implements Routes {
    @Override
    public void addTo(Site site) {
        site.post("/touch/tap", visit -> aimed(visit, "tap", target(visit), "Tapped."));
        site.post("/touch/press", visit -> aimed(visit, "long_press", target(visit), "Pressed."));
        site.post("/touch/swipe", this::swipe);
        site.post("/touch/home", visit -> act("", "home_screen", Map.of(), "Went home."));
        site.post("/touch/back", visit -> act("", "go_back", Map.of(), "Went back."));
        site.post("/touch/unlock", visit -> act("", "unlock_phone", Map.of(), "The phone is open."));
        site.post(
                "/touch/type",
                visit -> act(
                        "", "type_text", Map.of("text", visit.text("text")), "Typed. Check the field in the picture."));
    }

    private static Map<String, Object> target(WebRequest visit) {
        return visit.has("element")
                ? Map.of("element", visit.integer("element"))
                : Map.of("bbox", Drag.boxAround(visit.fraction("x"), visit.fraction("y")));
    }

    private WebReply swipe(WebRequest visit) {
        var drag = new Drag(visit.fraction("x"), visit.fraction("y"), visit.fraction("toX"), visit.fraction("toY"));
        return aimed(visit, "swipe", drag.asSwipe(visit.has("upright"), visit.has("quick")), "Swiped.");
    }

    private WebReply aimed(WebRequest visit, String tool, Map<String, Object> arguments, String done) {
        return act(visit.required("screen"), tool, arguments, done);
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
