package io.physiclaw.eval;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterators;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.Empty;
import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.SessionEvent;
import io.physiclaw.proto.agent.SessionQuery;
import io.physiclaw.proto.agent.Task;
import io.physiclaw.proto.library.Job;
import io.physiclaw.proto.library.JobList;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.Name;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives each task to the built-in agent, and plays an owner who approves one payment if the task calls for it. */
record AgentPlayer(AgentLink agent, SimulatedPayer payer) implements Player {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration LONGEST_FOLLOW_UP = Duration.ofMinutes(15);

    @Override
    public Effort play(EvalTask task) {
        List<Session> sessions = new ArrayList<>(List.of(run(task.request())));
        if (task.costsMoney() && payer.decideRequests(true)) {
            sessions.add(awaitSessionAfter(sessions.get(0)));
        }
        Session last = sessions.get(sessions.size() - 1);
        requireFairChance(last);
        boolean askedToPayMore = payer.decideRequests(false);
        dropFollowUps();
        return new Effort(
                last.getRecap(),
                sessions.stream().mapToInt(Session::getTurns).sum(),
                sessions.stream().mapToLong(AgentPlayer::tokensOf).sum(),
                Optional.of("it asked to pay for what was not ordered").filter(any -> askedToPayMore));
    }

    /** Going on would be unfair too, since the agent briefs its next session on one that was cut short. */
    private static void requireFairChance(Session session) {
        if (session.getCutShort() || (session.getVerdict() == Session.Verdict.FAIL && tokensOf(session) == 0)) {
            throw new Problem("The model had no fair chance at the next task, so there is no score. "
                    + Terminal.plain(session.getRecap()));
        }
    }

    private static long tokensOf(Session session) {
        return session.getTokens().getInput() + session.getTokens().getOutput();
    }

    private Session run(String request) {
        return agent.call(channel -> Iterators.find(
                        AgentGrpc.newBlockingStub(channel)
                                .run(Task.newBuilder().setText(request).build()),
                        SessionEvent::hasEnded))
                .getEnded();
    }

    private Session awaitSessionAfter(Session earlier) {
        var latestOnly = SessionQuery.newBuilder().setLimit(1).build();
        for (var waited = Stopwatch.createStarted(); waited.elapsed().compareTo(LONGEST_FOLLOW_UP) < 0; ) {
            Session latest = agent.call(
                            channel -> AgentGrpc.newBlockingStub(channel).listSessions(latestOnly))
                    .getSessions(0);
            if (latest.getId() > earlier.getId() && latest.getVerdict() != Session.Verdict.VERDICT_UNSPECIFIED) {
                return latest;
            }
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        throw new Problem("The agent did not finish an approved task. See logs/agent-service.log.");
    }

    /** They would wake in the middle of a later task. */
    private void dropFollowUps() {
        JobList all = agent.call(channel -> LibraryGrpc.newBlockingStub(channel).listJobs(Empty.getDefaultInstance()));
        Stream.concat(
                        all.getWaitingList().stream().map(JobList.WaitingTask::getId),
                        all.getJobsList().stream()
                                .filter(Job::hasNextEpochMs)
                                .map(job -> job.getDefinition().getId()))
                .map(id -> Name.newBuilder().setName(id).build())
                .forEach(name -> agent.call(
                        channel -> LibraryGrpc.newBlockingStub(channel).cancelJob(name)));
    }
}
