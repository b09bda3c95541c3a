package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.FailedStop;
import io.physiclaw.common.Problem;
import io.physiclaw.console.language.Language;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.work.ConsoleTask;
import io.physiclaw.console.work.SetupRun;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** What every page has: the rig's state, and the stop button. */
public record PageFrame(ServiceClients services, SetupRun setup, ConsoleTask task) implements Routes {
    /** A hung agent must not hold up the page that has the stop button. */
    private static final Duration TIME_FOR_AGENT = Duration.ofSeconds(5);

    public record Overview(RigStatus status, AgentStatus agent, boolean inSetup, int payments) {
        public List<RigObstacle> obstacles() {
            return RigObstacle.all(status, inSetup, agent);
        }
    }

    @Override
    public void addTo(Site site) {
        site.get("/bar", request -> new WebReply.Page("layout", Map.of()));
        site.openToAll(HttpMethod.POST, "/language", request -> {
            request.remember(request.choice("language", Language.class));
            return WebReply.notice("");
        });
        site.post(Site.STOP, request -> stop());
        site.post("/resume", request -> {
            services.rig().ask(SetupGrpc::newBlockingStub, stub -> stub.resume(NOTHING));
            return WebReply.notice("");
        });
    }

    /** It never fails, so that no fault takes the stop button away. */
    public Overview overview() {
        return new Overview(status(), agentStatus(), setup.hasCarriage(), waitingPayments());
    }

    private WebReply stop() {
        try {
            services.rig().ask(SetupGrpc::newBlockingStub, stub -> stub.stop(NOTHING));
        } catch (Problem problem) {
            throw new Problem(FailedStop.because(problem.getMessage()), problem);
        } finally {
            task.stop();
        }
        return WebReply.notice("");
    }

    private RigStatus status() {
        try {
            return services.rigStatus();
        } catch (Problem problem) {
            return RigStatus.newBuilder()
                    .setBoard(DeviceStatus.newBuilder().setDetail(problem.getMessage()))
                    .build();
        }
    }

    private AgentStatus agentStatus() {
        try {
            return services.agent()
                    .ask(
                            AgentGrpc::newBlockingStub,
                            agent -> agent.withDeadlineAfter(TIME_FOR_AGENT).getStatus(NOTHING));
        } catch (Problem absent) {
            return AgentStatus.newBuilder()
                    .setDetail(services.agent().absence())
                    .build();
        }
    }

    private int waitingPayments() {
        try {
            return services.waitingPayments().size();
        } catch (Problem whichThePaymentsPageShows) {
            return 0;
        }
    }
}
