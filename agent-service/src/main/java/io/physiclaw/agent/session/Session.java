package io.physiclaw.agent.session;

import com.google.common.collect.Streams;
import io.physiclaw.agent.chat.Line;
import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.job.Run;
import io.physiclaw.agent.journal.Books;
import io.physiclaw.agent.journal.Cause;
import io.physiclaw.agent.journal.Ending;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.journal.Verdict;
import io.physiclaw.agent.macro.MacroPhone;
import io.physiclaw.agent.macro.MacroPlayer;
import io.physiclaw.agent.macro.Replay;
import io.physiclaw.agent.phone.Hold;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.routine.Recording;
import io.physiclaw.agent.routine.Step;
import io.physiclaw.agent.toolbox.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.NtfyTopic;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolList;
import io.physiclaw.proto.tools.ToolReply;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** One session on a held phone: it unlocks it, plays the task's macro if there is one, and hands the rest to a model. */
public final class Session {
    private static final Logger LOG = Logger.getLogger(Session.class.getName());

    /**
     * What all sessions share.
     *
     * @param drivers throws a {@link Problem} with the next step if no model can be used
     * @param clock in the owner's time zone
     */
    public record Means(
            Supplier<Settings> liveSettings,
            Books books,
            Library library,
            Mailbox mailbox,
            Supplier<Driver> drivers,
            Clock clock) {
        /** As they are now, so they are not to be kept. */
        public Settings settings() {
            return liveSettings.get();
        }

        /** Why no model can be asked now, with the next step. */
        public Optional<String> obstacle() {
            try {
                return books.pauses().inForce(drivers.get().name().toString()).or(books.budget()::dayExhausted);
            } catch (Problem problem) {
                return Optional.of(problem.getMessage());
            }
        }
    }

    private final Means means;
    private final Run run;
    private final Closing closing;
    private final Briefing briefing;
    private final long id;
    private final SessionLog log;
    private final Evidence evidence;
    private final Recording recording;
    private final MacroPlayer player;
    private final Dispatcher dispatcher;

    public Session(Means means, Run run, Hold hold, ToolList phoneTools, Audience audience, Closing closing) {
        this.means = means;
        this.run = run;
        this.closing = closing;
        briefing = new Briefing(run, means.books());
        id = means.books().journal().begin(run.taskKey(), run.cause(), run.task());
        log = new SessionLog(means.books(), id, audience);
        player = new MacroPlayer(means.library().macros(), new PhoneForMacros(), means.clock());
        recording = new Recording(run.task());
        evidence = new Evidence(means.books(), run.taskKey());
        var endings = new EndingTools(closing, evidence);
        List<LocalTool> local = Streams.concat(
                        Stream.of(endings.endSession()),
                        Stream.of(endings.askOwner())
                                .filter(any -> canHearOwner(means.settings().owner())),
                        means.library().tools(briefing.hasOwnersWord(), player))
                .toList();
        dispatcher = new Dispatcher(
                hold,
                log,
                closing,
                new RepeatGuard(means.settings().engine()),
                new RerunGuard(briefing.turnsCutShort()),
                new Toolset(phoneTools, local),
                recording);
        closing.onAbort(hold::close);
    }

    public long id() {
        return id;
    }

    /** @param record is given the ending before the phone is left, so that a crash in between cannot rerun the task */
    public void conduct(Consumer<Ending> record) {
        boolean opened = false;
        try {
            opened = unlock();
            if (opened) {
                work();
            }
        } catch (ModelFailure failure) {
            closing.end(
                    failure.reason() == ModelFailure.Reason.GAVE_UP
                            ? Ending.cutShort(failure.getMessage())
                            : Ending.failed(failure.getMessage()));
        } catch (Problem problem) {
            closing.end(Ending.failed(problem.getMessage()));
        } catch (RuntimeException e) {
            LOG.log(Level.SEVERE, "Session " + id + " failed", e);
            closing.end(Ending.failed("The agent failed (%s). Its log has the details.".formatted(e)));
        }
        record.accept(closing.ending());
        if (opened && !closing.wasAborted()) {
            try {
                dispatcher.leavePhone();
            } catch (LinkLost lost) {
                LOG.info("The phone may not be on its home screen. " + lost.getMessage());
            }
        }
    }

    private static boolean canHearOwner(Settings.Owner owner) {
        return OwnerThread.of(owner).isPresent() || NtfyTopic.of(owner).isPresent();
    }

    private boolean unlock() {
        ToolReply reply = dispatcher.forScript("Wake and unlock the phone", "unlock_phone", "{}");
        if (reply.getFailed() || !reply.hasView()) {
            closing.end(Ending.cutShort("The phone could not be opened. " + reply.getReport()));
        }
        return !closing.isOver();
    }

    private void work() {
        Instant deadline =
                means.clock().instant().plus(means.settings().engine().longestSession());
        Optional<Replay> replay = run.macro().map(player::play);
        Optional<String> doubt = replay.flatMap(any -> evidence.ofNoEffect());
        replay.filter(played -> played.completed() && doubt.isEmpty())
                .ifPresent(done -> closing.end(Ending.of(
                        Verdict.DONE, done.report().lines().findFirst().orElseThrow())));
        if (closing.isOver()) {
            return;
        }
        String handover =
                replay.map(Replay::report).orElse("") + doubt.map(" "::concat).orElse("");
        Driver driver;
        try {
            driver = means.drivers().get();
            means.books().pauses().inForce(driver.name().toString()).ifPresent(reason -> {
                throw new Problem(reason);
            });
        } catch (Problem noModel) {
            throw new Problem((handover + "\n" + noModel.getMessage()).strip(), noModel);
        }
        boolean hasRoutine = run.cause() == Cause.JOB
                && run.macro().isEmpty()
                && run.sessions() == 1
                && means.settings().engine().replaysRoutines();
        String replayed = hasRoutine ? replayRoutine() : "";
        List<Line> thread = OwnerThread.of(means.settings().owner())
                .flatMap(means.mailbox()::seen)
                .orElse(List.of());
        String text = means.library().memory().logSection()
                + briefing.text(
                        ZonedDateTime.now(means.clock()),
                        dispatcher.tools().phone().getPhone(),
                        thread)
                + (handover.isEmpty() ? "" : "\n\n## The task's macro\n" + handover)
                + replayed;
        var brief = new Driver.Brief(means.library().instructions(), text, deadline);
        try {
            driver.drive(brief, dispatcher, log, closing);
        } catch (ModelFailure failure) {
            means.books().pauses().begin(driver.name().toString(), failure.pause());
            throw failure;
        }
        if (hasRoutine && closing.ending().verdict() == Verdict.DONE) {
            means.library().routines().keep(run.jobKey(), recording);
        }
    }

    /** Returns what the model is told of it. */
    private String replayRoutine() {
        int before = log.lastTurn();
        for (Step step : means.library().routines().take(run.jobKey())) {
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
            closing.pause(time);
        }
    }
}
