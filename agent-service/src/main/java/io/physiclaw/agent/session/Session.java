package io.physiclaw.agent.session;

import com.google.common.collect.Streams;
import io.physiclaw.agent.chat.BubbleLine;
import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.macro.MacroPhone;
import io.physiclaw.agent.macro.MacroPlayer;
import io.physiclaw.agent.macro.MacroResult;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.phone.PhoneLease;
import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.routine.RoutineRecording;
import io.physiclaw.agent.routine.RoutineStep;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.agent.tool.Toolset;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.NtfyTopic;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolList;
import io.physiclaw.proto.tools.ToolReply;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs one session: unlocks the phone, plays the task's macro if there is one, and hands the rest to a model. */
public final class Session {
    private static final System.Logger LOG = System.getLogger(Session.class.getName());

    /**
     * What all sessions share.
     *
     * @param drivers throws a {@link Problem} with the next step if no model can be used
     * @param clock in the owner's time zone
     */
    public record Dependencies(
            Supplier<Settings> liveSettings,
            SessionStores stores,
            AgentKnowledge knowledge,
            Mailbox mailbox,
            Supplier<ModelDriver> drivers,
            Clock clock) {
        /** As they are now, so they are not to be kept. */
        public Settings settings() {
            return liveSettings.get();
        }

        /** Why no model can be asked now, with the next step. */
        public Optional<String> obstacle() {
            try {
                return stores.pauses().inForce(drivers.get().name().toString()).or(stores.budget()::dayExhausted);
            } catch (Problem problem) {
                return Optional.of(problem.getMessage());
            }
        }
    }

    private final Dependencies dependencies;
    private final TaskRun run;
    private final SessionTerminator terminator;
    private final Briefing briefing;
    private final long id;
    private final SessionLog log;
    private final CompletionCheck completion;
    private final RoutineRecording recording;
    private final MacroPlayer player;
    private final ToolDispatcher dispatcher;

    public Session(
            Dependencies dependencies,
            TaskRun run,
            PhoneLease lease,
            ToolList phoneTools,
            SessionListener listener,
            SessionTerminator terminator) {
        this.dependencies = dependencies;
        this.run = run;
        this.terminator = terminator;
        briefing = new Briefing(run, dependencies.stores());
        id = dependencies.stores().journal().begin(run.taskKey(), run.cause(), run.task());
        log = new SessionLog(dependencies.stores(), id, listener);
        player = new MacroPlayer(dependencies.knowledge().macros(), new PhoneForMacros(), dependencies.clock());
        recording = new RoutineRecording(run.task());
        completion = new CompletionCheck(dependencies.stores(), run.taskKey());
        var endings = new EndingTools(terminator, completion);
        List<LocalTool> local = Streams.concat(
                        Stream.of(endings.endSession()),
                        Stream.of(endings.askOwner())
                                .filter(any ->
                                        canHearOwner(dependencies.settings().owner())),
                        dependencies.knowledge().tools(briefing.isAskedForByOwner(), player))
                .toList();
        dispatcher = new ToolDispatcher(
                lease,
                log,
                terminator,
                new RepeatGuard(dependencies.settings().engine()),
                new RerunGuard(briefing.turnsCutShort()),
                new Toolset(phoneTools, local),
                recording);
        terminator.onAbort(lease::close);
    }

    public long id() {
        return id;
    }

    /** @param record is given the ending before the phone is left, so that a crash in between cannot rerun the task */
    public void execute(Consumer<SessionEnding> record) {
        boolean opened = false;
        try {
            opened = unlock();
            if (opened) {
                work();
            }
        } catch (ModelFailure failure) {
            terminator.end(
                    failure.reason() == ModelFailure.Reason.GAVE_UP
                            ? SessionEnding.cutShort(failure.getMessage())
                            : SessionEnding.failed(failure.getMessage()));
        } catch (Problem problem) {
            terminator.end(SessionEnding.failed(problem.getMessage()));
        } catch (RuntimeException e) {
            LOG.log(Level.ERROR, "Session " + id + " failed", e);
            terminator.end(SessionEnding.failed("The agent failed (%s). Its log has the details.".formatted(e)));
        }
        record.accept(terminator.ending());
        if (opened && !terminator.wasAborted()) {
            try {
                dispatcher.leavePhone();
            } catch (LinkLost lost) {
                LOG.log(Level.INFO, "The phone may not be on its home screen. " + lost.getMessage());
            }
        }
    }

    private static boolean canHearOwner(Settings.Owner owner) {
        return OwnerThread.of(owner).isPresent() || NtfyTopic.of(owner).isPresent();
    }

    private boolean unlock() {
        ToolReply reply = dispatcher.forScript("Wake and unlock the phone", "unlock_phone", "{}");
        if (reply.getFailed() || !reply.hasView()) {
            terminator.end(SessionEnding.cutShort("The phone could not be opened. " + reply.getReport()));
        }
        return !terminator.isOver();
    }

    private void work() {
        Instant deadline = dependencies
                .clock()
                .instant()
                .plus(dependencies.settings().engine().longestSession());
        Optional<MacroResult> macroResult = run.macro().map(player::play);
        Optional<String> doubt = macroResult.flatMap(any -> completion.ofNoEffect());
        macroResult
                .filter(played -> played.completed() && doubt.isEmpty())
                .ifPresent(done -> terminator.end(SessionEnding.of(
                        SessionVerdict.DONE, done.report().lines().findFirst().orElseThrow())));
        if (terminator.isOver()) {
            return;
        }
        String handover = macroResult.map(MacroResult::report).orElse("")
                + doubt.map(" "::concat).orElse("");
        ModelDriver driver;
        try {
            driver = dependencies.drivers().get();
            dependencies.stores().pauses().inForce(driver.name().toString()).ifPresent(reason -> {
                throw new Problem(reason);
            });
        } catch (Problem noModel) {
            throw new Problem((handover + "\n" + noModel.getMessage()).strip(), noModel);
        }
        boolean hasRoutine = run.cause() == TaskCause.JOB
                && run.macro().isEmpty()
                && run.sessions() == 1
                && dependencies.settings().engine().replaysRoutines();
        String replayed = hasRoutine ? replayRoutine() : "";
        List<BubbleLine> thread = OwnerThread.of(dependencies.settings().owner())
                .flatMap(dependencies.mailbox()::seen)
                .orElse(List.of());
        String text = dependencies.knowledge().memory().logSection()
                + briefing.text(
                        ZonedDateTime.now(dependencies.clock()),
                        dispatcher.tools().phone().getPhone(),
                        thread)
                + (handover.isEmpty() ? "" : "\n\n## The task's macro\n" + handover)
                + replayed;
        var brief = new ModelDriver.Brief(dependencies.knowledge().instructions(), text, deadline);
        try {
            driver.drive(brief, dispatcher, log, terminator);
        } catch (ModelFailure failure) {
            dependencies.stores().pauses().begin(driver.name().toString(), failure.pause());
            throw failure;
        }
        if (hasRoutine && terminator.ending().verdict() == SessionVerdict.DONE) {
            dependencies.knowledge().routines().keep(run.jobKey(), recording);
        }
    }

    /** Returns what the model is told of it. */
    private String replayRoutine() {
        int before = log.lastTurn();
        for (RoutineStep step : dependencies.knowledge().routines().take(run.jobKey())) {
            if (!step.fits(dispatcher.latestView().getView())
                    || dispatcher
                            .forScript(step.note(), step.tool(), step.argumentsJson())
                            .getFailed()) {
                break;
            }
        }
        List<TurnRecord> made = log.turns().subList(before, log.lastTurn());
        return made.isEmpty()
                ? ""
                : "\n\n## Done so far\nThese steps of the job's last run have just been made again, each on the same screen as then. The notes are from then. Do not repeat them. Go on from the screen as it is, or end the session if it shows the task done.\n"
                        + TurnLines.of(made, made.size());
    }

    private final class PhoneForMacros implements MacroPhone {
        @Override
        public ToolReply call(String tool, String argumentsJson) {
            return dispatcher.forScript("A macro's step", tool, argumentsJson);
        }

        @Override
        public void pause(Duration time) {
            terminator.pause(time);
        }
    }
}
