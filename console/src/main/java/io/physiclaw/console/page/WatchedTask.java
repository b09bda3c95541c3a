package io.physiclaw.console.page;

import com.google.common.collect.Streams;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.SessionDetail;
import io.physiclaw.proto.agent.SessionId;
import io.physiclaw.proto.agent.Standing;
import io.physiclaw.proto.agent.StoryQuery;
import io.physiclaw.proto.agent.TaskStory;
import io.physiclaw.proto.agent.Turn;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The task that Live shows, whoever gave it: the one that is running, or else the one that was last asked for or worked
 * on.
 *
 * @param turns of its latest session
 */
public record WatchedTask(TaskStory story, List<Turn> turns, long othersOpen) {
    private static final StoryQuery LATEST =
            StoryQuery.newBuilder().setLimit(25).build();

    static Optional<WatchedTask> of(ServiceClient agent) {
        List<TaskStory> stories = agent.ask(AgentGrpc::newBlockingStub, stub -> stub.listStories(LATEST))
                .getStoriesList();
        return stories.stream()
                .max(Comparator.comparing((TaskStory story) -> story.getStanding() == Standing.RUNNING)
                        .thenComparingLong(WatchedTask::lastActive))
                .map(story -> new WatchedTask(
                        story,
                        turnsOf(story, agent),
                        stories.stream()
                                .filter(other -> other.getOpen() && !other.equals(story))
                                .count()));
    }

    private static Optional<Session> latestSession(TaskStory story) {
        return Streams.findLast(story.getSessionsList().stream());
    }

    private static long lastActive(TaskStory story) {
        return latestSession(story).map(Session::getStartedEpochMs).orElse(story.getAskedEpochMs());
    }

    private static List<Turn> turnsOf(TaskStory story, ServiceClient agent) {
        return latestSession(story)
                .map(session -> SessionId.newBuilder().setId(session.getId()).build())
                .map(id -> agent.ask(AgentGrpc::newBlockingStub, stub -> stub.getSession(id)))
                .map(SessionDetail::getTurnsList)
                .orElse(List.of());
    }
}
