package io.physiclaw.agent.app;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.agent.job.TaskHistory;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.trigger.Agent;
import io.physiclaw.agent.trigger.TerminalWaiter;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.agent.QueuedTask;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.SessionDetail;
import io.physiclaw.proto.agent.SessionEvent;
import io.physiclaw.proto.agent.SessionId;
import io.physiclaw.proto.agent.SessionList;
import io.physiclaw.proto.agent.SessionQuery;
import io.physiclaw.proto.agent.StoryList;
import io.physiclaw.proto.agent.StoryQuery;
import io.physiclaw.proto.agent.Task;
import io.physiclaw.proto.agent.TaskId;
import io.physiclaw.proto.agent.TaskStory;
import io.physiclaw.proto.agent.Totals;
import io.physiclaw.proto.agent.TurnId;
import io.physiclaw.proto.agent.TurnPicture;
import io.quarkus.grpc.GrpcService;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

@GrpcService
public final class AgentService extends AgentGrpc.AgentImplBase {
    private static final int MOST_LISTED = 1000;

    private final Agent agent;
    private final SessionStores stores;
    private final LiveSettings settings;
    private final SessionMessages messages;

    AgentService(Agent agent, SessionStores stores, LiveSettings settings) {
        this.agent = agent;
        this.stores = stores;
        this.settings = settings;
        messages = new SessionMessages(stores.pictures(), settings);
    }

    @Override
    public void getStatus(Empty request, StreamObserver<AgentStatus> caller) {
        Calls.answer(caller, () -> {
            Optional<String> obstacle = agent.obstacle();
            return AgentStatus.newBuilder()
                    .setReady(obstacle.isEmpty())
                    .setDetail(obstacle.or(() -> agent.doing().map(work -> "Busy with " + work + "."))
                            .orElse(""))
                    .build();
        });
    }

    @Override
    public void run(Task task, StreamObserver<SessionEvent> caller) {
        Consumer<SessionEvent.Builder> tell = event -> {
            synchronized (caller) {
                caller.onNext(event.build());
            }
        };
        var waiter = new TerminalWaiter(
                (session, turn) -> tell.accept(SessionEvent.newBuilder().setTurn(messages.turn(session, turn))),
                text -> tell.accept(SessionEvent.newBuilder().setProgress(text)));
        ((ServerCallStreamObserver<SessionEvent>) caller).setOnCancelHandler(waiter::stop);
        Calls.answer(
                caller,
                () -> SessionEvent.newBuilder()
                        .setEnded(message(agent.run(
                                task.getText(), MacroCall.ifNamed(task.getMacro(), task.getMacroInputsMap()), waiter)))
                        .build());
    }

    @Override
    public void queueTask(Task task, StreamObserver<QueuedTask> caller) {
        Calls.answer(caller, () -> queued(agent.queueFromHttp(task.getText())));
    }

    @Override
    public void getQueuedTask(TaskId task, StreamObserver<QueuedTask> caller) {
        Calls.answer(
                caller,
                () -> agent.findFromHttp(task.getId())
                        .map(AgentService::queued)
                        .orElse(QueuedTask.getDefaultInstance()));
    }

    @Override
    public void listStories(StoryQuery query, StreamObserver<StoryList> caller) {
        Optional<String> jobId = Optional.of(query.getJobId()).filter(id -> !id.isEmpty());
        Calls.answer(
                caller,
                () -> StoryList.newBuilder()
                        .addAllStories(Lists.transform(
                                agent.histories()
                                        .latest(Math.max(0, query.getSkip()), checked(query.getLimit()), jobId),
                                this::message))
                        .build());
    }

    @Override
    public void getStory(TaskId task, StreamObserver<TaskStory> caller) {
        Calls.answer(caller, () -> story(task));
    }

    @Override
    public void cancelTask(TaskId task, StreamObserver<TaskStory> caller) {
        Calls.answer(caller, () -> {
            agent.cancel(task.getId());
            return story(task);
        });
    }

    @Override
    public void listSessions(SessionQuery query, StreamObserver<SessionList> caller) {
        Calls.answer(caller, () -> {
            return SessionList.newBuilder()
                    .addAllSessions(Lists.transform(
                            Lists.reverse(stores.journal().latest(checked(query.getLimit()))), this::message))
                    .setBudgetSpent(stores.budget().dayExhausted().isPresent())
                    .setCostToday(messages.costOfDay(stores.budget().costToday()))
                    .setTokensToday(stores.budget().spentToday())
                    .setTokensPerDay(settings.get().engine().tokensPerDay())
                    .build();
        });
    }

    @Override
    public void getPicture(TurnId turn, StreamObserver<TurnPicture> caller) {
        Calls.answer(
                caller,
                () -> TurnPicture.newBuilder()
                        .setJpeg(ByteString.copyFrom(stores.pictures().read(turn.getSession(), turn.getNumber())))
                        .build());
    }

    @Override
    public void getTotals(Empty request, StreamObserver<Totals> caller) {
        Calls.answer(
                caller,
                () -> Totals.newBuilder()
                        .setTokens(messages.tokens(stores.journal().spentInAll()))
                        .putAllSessions(stores.journal().countVerdicts())
                        .setTokensToday(stores.budget().spentToday())
                        .setTokensPerDay(settings.get().engine().tokensPerDay())
                        .build());
    }

    @Override
    public void getSession(SessionId request, StreamObserver<SessionDetail> caller) {
        long id = request.getId();
        Calls.answer(
                caller,
                () -> SessionDetail.newBuilder()
                        .setSession(message(stores.journal().get(id)))
                        .addAllTurns(Lists.transform(stores.journal().turns(id), turn -> messages.turn(id, turn)))
                        .build());
    }

    private static int checked(int limit) {
        if (limit < 1 || limit > MOST_LISTED) {
            throw new Problem("Ask for 1 to %d sessions, not %d.".formatted(MOST_LISTED, limit));
        }
        return limit;
    }

    private TaskStory story(TaskId task) {
        return agent.histories().find(task.getId()).map(this::message).orElse(TaskStory.getDefaultInstance());
    }

    private TaskStory message(TaskHistory history) {
        return messages.story(history, agent.delayReasonOf(history.run()));
    }

    private Session message(SessionRecord session) {
        return messages.session(agent.histories().entryOf(session));
    }

    private static QueuedTask queued(TaskRun run) {
        return QueuedTask.newBuilder()
                .setId(run.taskKey())
                .setState(run.state().name().toLowerCase(Locale.ROOT))
                .setResult(run.recap())
                .build();
    }
}
