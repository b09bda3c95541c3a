package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.console.work.ConsoleTask;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.TaskId;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.viewer.Screen;
import io.physiclaw.proto.viewer.ScreenId;
import io.physiclaw.proto.viewer.ViewerGrpc;
import java.util.Map;
import java.util.Optional;

/** The phone's screen, the camera's picture of the rig, and the agent's task. */
public record LivePage(ServiceClients services, ConsoleTask task) implements Routes {
    @Override
    public void addTo(Site site) {
        site.get("/", request -> new WebReply.Page("live", Map.of("watched", watched(), "refusal", task.refusal())));
        site.get("/screen", request -> screen());
        site.get("/screen/:id", this::picture);
        // A frame to a request: streams would use up the browser's six connections, and Stop would wait for one.
        site.get("/camera", request -> frame());
        site.post("/task", request -> {
            task.start(request.required("task"));
            return WebReply.notice("");
        });
        site.post("/task/stop", request -> {
            var id = TaskId.newBuilder().setId(request.required("id")).build();
            services.agent().ask(AgentGrpc::newBlockingStub, agent -> agent.cancelTask(id));
            return WebReply.notice("The task stops before its next touch.");
        });
    }

    private Optional<WatchedTask> watched() {
        try {
            return WatchedTask.of(services.agent());
        } catch (Problem whichEveryPageShows) {
            return Optional.empty();
        }
    }

    private WebReply frame() {
        try {
            return WebReply.jpeg(services.rig()
                    .ask(ViewerGrpc::newBlockingStub, viewer -> viewer.getFrame(NOTHING))
                    .getJpeg());
        } catch (Problem problem) {
            throw services.rigStatus().getCamera().getState() == DeviceStatus.State.NOT_CHOSEN
                    ? new Problem("The camera's picture shows here once you have chosen one in Set-up.", problem)
                    : problem;
        }
    }

    private WebReply screen() {
        RigStatus status = services.rigStatus();
        try {
            return screen(services.rig().ask(ViewerGrpc::newBlockingStub, viewer -> viewer.look(NOTHING)), status, "");
        } catch (Problem problem) {
            boolean calibrated = status.getCalibration().getReady();
            return screen(
                    Screen.getDefaultInstance(),
                    status,
                    calibrated ? problem.getMessage() : "The screen shows here once the rig is calibrated.");
        }
    }

    private static WebReply screen(Screen screen, RigStatus status, String problem) {
        return new WebReply.Parts(
                "parts/screen",
                Map.of(
                        "screen",
                        screen,
                        "problem",
                        problem,
                        "stopped",
                        status.getStopped(),
                        "ready",
                        status.getReady(),
                        "touchable",
                        !status.getStopped() && !screen.getHeldByAgent()));
    }

    private WebReply picture(WebRequest request) {
        var id = ScreenId.newBuilder().setId(request.text("id")).build();
        return WebReply.jpeg(services.rig()
                .ask(ViewerGrpc::newBlockingStub, viewer -> viewer.getPicture(id))
                .getFile());
    }
}
