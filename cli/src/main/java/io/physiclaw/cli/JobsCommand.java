package io.physiclaw.cli;

import static io.physiclaw.cli.agent.AgentLink.askLibrary;
import static java.util.stream.Collectors.toMap;

import com.google.protobuf.Empty;
import io.physiclaw.cli.agent.JobText;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.library.Job;
import io.physiclaw.proto.library.JobList;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.library.NewJob;
import io.physiclaw.proto.payments.Grant;
import io.physiclaw.proto.payments.GrantList;
import io.physiclaw.proto.payments.PaymentsGrpc;
import io.physiclaw.proto.payments.PaymentsGrpc.PaymentsBlockingStub;
import java.time.ZoneId;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "jobs", description = "List, add and cancel the agent's scheduled tasks.")
final class JobsCommand implements Runnable {
    private static final String ID = "The job's name.";

    private final Invocation invocation;

    @Mixin
    private final PortOption port = new PortOption();

    JobsCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        list(new PortOption());
    }

    @Command(description = "List the jobs, and the tasks that await a follow-up.")
    void list(@Mixin PortOption ownPort) {
        Settings settings = settings(ownPort);
        JobList list = askLibrary(settings, library -> library.listJobs(Empty.getDefaultInstance()));
        GrantList granted = askRig(settings, payments -> payments.listGrants(Empty.getDefaultInstance()));
        if (!granted.getProblem().isEmpty()) {
            invocation.terminal().warn("The grants are not known. " + granted.getProblem());
        }
        Map<String, String> grants = granted.getGrantsList().stream().collect(toMap(Grant::getJobKey, Grant::getUpTo));
        say(new JobText(ZoneId.of(list.getTimeZone()), grants).list(list));
    }

    @Command(description = "Schedule a task.")
    void add(
            @Parameters(paramLabel = "ID", description = "A name in lowercase letters, digits and hyphens.") String id,
            @Parameters(
                            paramLabel = "SCHEDULE",
                            description =
                                    "In quotes: five cron fields, as in \"30 7 * * 1-5\", \"YYYY-MM-DD HH:MM\", or \"notification from NAME\".")
                    String schedule,
            @Parameters(paramLabel = "TASK", description = "In quotes: what to do.") String task,
            @Option(
                            names = "--macro",
                            paramLabel = "NAME",
                            description = "Does the task with no model, while all goes well.")
                    @Nullable
                    String macro,
            @Option(names = "--input", paramLabel = "NAME=TEXT", description = "One of the macro's inputs.") @Nullable
                    Map<String, String> inputs,
            @Mixin PortOption ownPort) {
        if (macro == null && inputs != null) {
            throw new Problem("--input is for a macro. Name one with --macro.");
        }
        NewJob job = NewJob.newBuilder()
                .setId(id)
                .setSchedule(schedule)
                .setTask(task)
                .setMacro(Objects.requireNonNullElse(macro, ""))
                .putAllMacroInputs(Objects.requireNonNullElse(inputs, Map.of()))
                .build();
        Settings settings = settings(ownPort);
        ZoneId zone = settings.owner().timeZone();
        say(new JobText(zone, Map.of()).job(askLibrary(settings, library -> library.addJob(job))));
        say("Times are in %s, which owner.time_zone sets.".formatted(zone));
    }

    @Command(description = "Cancel a job and its grant, or a task that awaits a follow-up.")
    void cancel(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin PortOption ownPort) {
        Settings settings = settings(ownPort);
        Job job = askLibrary(settings, library -> library.cancelJob(name(id)));
        // A session that is under way could still spend it.
        if (!job.getKey().isEmpty()) {
            setGrant(settings, job, "");
        }
        say("Cancelled %s.".formatted(id));
    }

    @Command(name = "run", description = "Run a job now as well as on its schedule.")
    void runNow(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin PortOption ownPort) {
        askLibrary(settings(ownPort), library -> library.runJob(name(id)));
        say("Queued %s. It starts once the phone is free; `physiclaw jobs` shows how it went.".formatted(id));
    }

    @Command(description = "Keep a job from running until it is resumed.")
    void pause(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin PortOption ownPort) {
        askLibrary(settings(ownPort), library -> library.pauseJob(name(id)));
        say("Paused %s.".formatted(id));
    }

    @Command(description = "Let a paused job run again, from its next time.")
    void resume(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin PortOption ownPort) {
        askLibrary(settings(ownPort), library -> library.resumeJob(name(id)));
        say("Resumed %s.".formatted(id));
    }

    @Command(description = "Let each run of a job make one checkout without asking.")
    void grant(
            @Parameters(paramLabel = "ID", description = ID) String id,
            @Parameters(paramLabel = "AMOUNT", description = "The most, as in '$20' or '15 EUR', or none.")
                    String amount,
            @Mixin PortOption ownPort) {
        // What a shell leaves of an unquoted $5.
        if (amount.isBlank()) {
            throw new Problem("Give an amount in single quotes, as in '$5', or none to withdraw the grant.");
        }
        Settings settings = settings(ownPort);
        Job job = askLibrary(settings, library -> library.getJob(name(id)));
        if (amount.equalsIgnoreCase("none")) {
            setGrant(settings, job, "");
            say("%s will ask before it pays.".formatted(id));
        } else if (job.getCancelled()) {
            throw new Problem("%s was cancelled. Add it again first.".formatted(id));
        } else {
            String granted = setGrant(settings, job, amount).getUpTo();
            say(new JobText(settings.owner().timeZone(), Map.of(job.getKey(), granted)).job(job));
        }
    }

    /** Straight to the orchestrator: the agent has no credential for it. */
    private static Grant setGrant(Settings settings, Job job, String upTo) {
        Grant grant = Grant.newBuilder().setJobKey(job.getKey()).setUpTo(upTo).build();
        return askRig(settings, payments -> payments.setGrant(grant));
    }

    private static <T> T askRig(Settings settings, Function<PaymentsBlockingStub, T> request) {
        try (var rig = new RigClient(settings)) {
            return rig.ask(PaymentsGrpc::newBlockingStub, request);
        }
    }

    private static Name name(String id) {
        return Name.newBuilder().setName(id).build();
    }

    /** --port may stand before the subcommand or after it. */
    private Settings settings(PortOption ownPort) {
        return ownPort.applyTo(port.applyTo(invocation)).settings();
    }

    private void say(String text) {
        invocation.terminal().say(text);
    }
}
