package io.physiclaw.console.page;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.web.HttpRefusal;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.agent.TaskId;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.DecisionRequest;
import io.physiclaw.proto.payments.PaymentsGrpc;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The payments that await the owner, and those before them. */
public record PaymentPages(ServiceClients services) implements Routes {
    private static final int LISTED = 50;

    /**
     * A request as its pages show it.
     *
     * @param hasStory whether its task is one of the agent's that is on record
     */
    public record Request(Approval approval, boolean hasStory) {}

    @Override
    public void addTo(Site site) {
        site.get("/payments", this::list);
        site.get("/payments/history", this::history);
        site.get("/payments/:id", this::picture);
        site.post("/payments/:id/approve", this::approve);
        site.post("/payments/:id/deny", request -> decide(request, false, "Denied."));
    }

    /** A request that has waited since the page was opened stays on it, so that no other slides into its place. */
    private WebReply list(WebRequest request) {
        long openedMs = Objects.requireNonNullElse(Longs.tryParse(request.text("since")), System.currentTimeMillis());
        List<Approval> shown = services.paymentHistory().stream()
                .filter(approval -> waits(approval)
                        || (approval.getSettledEpochMs() >= openedMs
                                && approval.getGrant().isEmpty()))
                .toList();
        return new WebReply.Page(
                "payments",
                Map.of(
                        "requests", requests(shown),
                        "waiting", shown.stream().filter(PaymentPages::waits).count(),
                        "obstacle", agentsObstacle(),
                        "since", openedMs));
    }

    private WebReply history(WebRequest request) {
        List<Approval> all = Lists.reverse(services.paymentHistory());
        int from = request.skipped();
        List<Approval> shown = all.stream().skip(from).limit(LISTED).toList();
        return new WebReply.Page(
                "payment-history",
                Map.of(
                        "requests",
                        requests(shown),
                        "from",
                        from,
                        "after",
                        from + shown.size(),
                        "more",
                        all.size() > from + shown.size()));
    }

    private WebReply picture(WebRequest request) {
        return waiting(request)
                .map(approval -> WebReply.jpeg(approval.getJpeg()))
                .orElseThrow(() -> new HttpRefusal(404, "That payment no longer awaits a decision."));
    }

    /** An approval lasts a quarter of an hour, so one that the agent cannot act on would lapse unused. */
    private WebReply approve(WebRequest request) {
        request.requireOwner("approve a payment");
        agentsObstacle()
                .filter(any -> waiting(request).filter(this::hasStory).isPresent())
                .ifPresent(obstacle -> {
                    throw new Problem(
                            "Not approved, since the agent could not go on with it now. The request still waits. "
                                    + obstacle);
                });
        return decide(request, true, "Approved, once and for 15 minutes.");
    }

    private WebReply decide(WebRequest request, boolean approve, String notice) {
        var decision = DecisionRequest.newBuilder()
                .setId(request.text("id"))
                .setApprove(approve)
                .build();
        services.rig().ask(PaymentsGrpc::newBlockingStub, payments -> payments.decide(decision));
        return WebReply.notice(notice);
    }

    private Optional<Approval> waiting(WebRequest request) {
        return services.waitingPayments().stream()
                .filter(approval -> approval.getId().equals(request.text("id")))
                .findFirst();
    }

    private List<Request> requests(List<Approval> approvals) {
        return approvals.stream()
                .map(approval -> new Request(approval, hasStory(approval)))
                .toList();
    }

    private boolean hasStory(Approval approval) {
        var task = TaskId.newBuilder().setId(approval.getTaskId()).build();
        try {
            return !services.agent()
                    .ask(AgentGrpc::newBlockingStub, agent -> agent.getStory(task))
                    .getId()
                    .isEmpty();
        } catch (Problem sinceClientsPayWithoutTheAgent) {
            return false;
        }
    }

    /** An agent that is not running hears of the decision when it starts. */
    private Optional<String> agentsObstacle() {
        try {
            return Optional.of(services.agentStatus())
                    .filter(status -> !status.getReady())
                    .map(AgentStatus::getDetail);
        } catch (Problem absent) {
            return Optional.empty();
        }
    }

    private static boolean waits(Approval approval) {
        return approval.getOutcome() == Approval.Outcome.WAITING;
    }
}
