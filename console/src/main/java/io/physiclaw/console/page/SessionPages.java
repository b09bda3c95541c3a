package io.physiclaw.console.page;

import static java.util.stream.Collectors.groupingBy;

import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.web.HttpRefusal;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.SessionDetail;
import io.physiclaw.proto.agent.SessionId;
import io.physiclaw.proto.agent.SessionList;
import io.physiclaw.proto.agent.SessionQuery;
import io.physiclaw.proto.agent.StoryQuery;
import io.physiclaw.proto.agent.TaskId;
import io.physiclaw.proto.agent.TaskStory;
import io.physiclaw.proto.agent.Turn;
import io.physiclaw.proto.agent.TurnId;
import io.physiclaw.proto.payments.Approval;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The pages that show each task's history, and each of its sessions turn by turn. */
public record SessionPages(ServiceClients services) implements Routes {
    private static final int LISTED = 50;

    /** A session, with the payments that began in it. */
    public record SessionEntry(Session session, List<Approval> payments) {}

    @Override
    public void addTo(Site site) {
        site.get("/sessions", this::list);
        site.get("/sessions/task/:task", this::story);
        site.post("/sessions/task/:task/cancel", request -> {
            ask(agent -> agent.cancelTask(taskId(request.text("task"))));
            return WebReply.notice("Cancelled.");
        });
        site.get("/sessions/:session", this::replay);
        site.get("/sessions/:session/:turn", this::picture);
    }

    private WebReply list(WebRequest request) {
        int from = request.skipped();
        var query = StoryQuery.newBuilder()
                .setSkip(from)
                .setLimit(LISTED)
                .setJobId(request.text("job"))
                .build();
        List<TaskStory> stories = ask(agent -> agent.listStories(query)).getStoriesList();
        SessionList today = ask(agent ->
                agent.listSessions(SessionQuery.newBuilder().setLimit(1).build()));
        return new WebReply.Page(
                "sessions",
                Map.of(
                        "stories",
                        stories,
                        "job",
                        query.getJobId(),
                        "today",
                        today,
                        "cost",
                        today.getCostToday().replace(" of ", " / "),
                        "spent",
                        today.getBudgetSpent() ? 1.0 : (double) today.getTokensToday() / today.getTokensPerDay(),
                        "from",
                        from,
                        "after",
                        from + stories.size(),
                        "more",
                        stories.size() == LISTED));
    }

    private WebReply story(WebRequest request) {
        TaskStory story = ask(agent -> agent.getStory(taskId(request.text("task"))));
        if (story.getId().isEmpty()) {
            throw new HttpRefusal(404, "There is no such task, or it is no longer kept.");
        }
        List<Approval> payments = paymentsOf(story);
        return new WebReply.Page(
                "story",
                Map.of(
                        "story", story,
                        "entries", entries(story.getSessionsList(), payments),
                        "paid",
                                payments.stream()
                                        .filter(payment -> payment.getOutcome() == Approval.Outcome.USED)
                                        .toList()));
    }

    private List<Approval> paymentsOf(TaskStory story) {
        try {
            return services.paymentHistory().stream()
                    .filter(payment -> payment.getTaskId().equals(story.getId()))
                    .toList();
        } catch (Problem whichThePaymentsPageShows) {
            return List.of();
        }
    }

    private static List<SessionEntry> entries(List<Session> sessions, List<Approval> payments) {
        Map<Long, List<Approval>> bySession = payments.stream()
                .collect(groupingBy(payment -> sessions.stream()
                        .filter(session -> session.getStartedEpochMs() <= payment.getAskedEpochMs())
                        .mapToLong(Session::getId)
                        .max()
                        .orElse(0)));
        return sessions.stream()
                .map(session -> new SessionEntry(session, bySession.getOrDefault(session.getId(), List.of())))
                .toList();
    }

    private WebReply replay(WebRequest request) {
        var id = SessionId.newBuilder().setId(request.integer("session")).build();
        SessionDetail detail = ask(agent -> agent.getSession(id));
        List<Turn> turns = detail.getTurnsList();
        int shown = request.has("turn")
                ? Math.max(0, turns.stream().map(Turn::getNumber).toList().indexOf(request.integer("turn")))
                : 0;
        return new WebReply.Page(
                "replay",
                Map.of(
                        "session",
                        detail.getSession(),
                        "story",
                        ask(agent -> agent.getStory(taskId(detail.getSession().getTaskId()))),
                        "turns",
                        turns,
                        "previous",
                        at(turns, shown - 1),
                        "shown",
                        at(turns, shown),
                        "next",
                        at(turns, shown + 1)));
    }

    private WebReply picture(WebRequest request) {
        var turn = TurnId.newBuilder()
                .setSession(request.integer("session"))
                .setNumber(request.integer("turn"))
                .build();
        return WebReply.jpeg(ask(agent -> agent.getPicture(turn)).getJpeg());
    }

    private static Optional<Turn> at(List<Turn> turns, int index) {
        return index >= 0 && index < turns.size() ? Optional.of(turns.get(index)) : Optional.empty();
    }

    private static TaskId taskId(String id) {
        return TaskId.newBuilder().setId(id).build();
    }

    private <T> T ask(Function<AgentGrpc.AgentBlockingStub, T> request) {
        return services.agent().ask(AgentGrpc::newBlockingStub, request);
    }
}
