package io.physiclaw.agent.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.job.Schedule;
import io.physiclaw.agent.journal.Journal;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.macro.MacroDraft;
import io.physiclaw.agent.session.AgentKnowledge;
import io.physiclaw.agent.trigger.Agent;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.proto.library.Job;
import io.physiclaw.proto.library.JobList;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.MacroRequest;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.library.NewJob;
import io.physiclaw.proto.library.SkillList;
import io.quarkus.grpc.GrpcService;
import java.time.Clock;
import java.util.Optional;

@GrpcService
public final class LibraryService extends LibraryGrpc.LibraryImplBase {
    private final Agent agent;
    private final Jobs jobs;
    private final Journal journal;
    private final JobMessages jobMessages;
    private final SkillMessages skillMessages;

    LibraryService(
            AgentKnowledge knowledge,
            SessionStores stores,
            Home home,
            Clock clock,
            Agent agent,
            LiveSettings settings) {
        this.agent = agent;
        var sessionMessages = new SessionMessages(stores.pictures(), settings);
        journal = stores.journal();
        jobs = knowledge.jobs();
        jobMessages = new JobMessages(
                jobs,
                home,
                clock,
                run -> sessionMessages.story(agent.histories().of(run), agent.delayReasonOf(run)));
        skillMessages = new SkillMessages(knowledge.skills(), knowledge.macros());
    }

    @Override
    public void listJobs(Empty request, StreamObserver<JobList> caller) {
        Calls.answer(caller, jobMessages::list);
    }

    @Override
    public void getJob(Name id, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> jobMessages.of(id.getName()));
    }

    @Override
    public void addJob(NewJob job, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> {
            jobs.add(job.getId(), Author.OWNER, job.getTask(), Schedule.parse(job.getSchedule()), macroOf(job));
            return jobMessages.of(job.getId());
        });
    }

    @Override
    public void editJob(NewJob job, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> {
            jobs.edit(job.getId(), job.getTask(), Schedule.parse(job.getSchedule()), macroOf(job));
            return jobMessages.of(job.getId());
        });
    }

    @Override
    public void cancelJob(Name id, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> {
            boolean wasTask = jobs.cancelWaitingTask(id.getName());
            if (!wasTask) {
                jobs.cancel(id.getName(), Author.OWNER);
            }
            agent.withdrawPaymentRequests();
            return wasTask ? Job.getDefaultInstance() : jobMessages.of(id.getName());
        });
    }

    @Override
    public void runJob(Name id, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> {
            jobs.runNow(id.getName());
            return jobMessages.of(id.getName());
        });
    }

    @Override
    public void pauseJob(Name id, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> setPaused(id, true));
    }

    @Override
    public void resumeJob(Name id, StreamObserver<Job> caller) {
        Calls.answer(caller, () -> setPaused(id, false));
    }

    @Override
    public void listSkills(Empty request, StreamObserver<SkillList> caller) {
        Calls.answer(caller, skillMessages::list);
    }

    @Override
    public void getSkill(Name name, StreamObserver<SkillList> caller) {
        Calls.answer(caller, () -> skillMessages.named(name.getName()));
    }

    @Override
    public void draftMacro(MacroRequest request, StreamObserver<SkillList.Entry> caller) {
        Calls.answer(
                caller,
                () -> SkillList.Entry.newBuilder().setText(draft(request)).build());
    }

    private static Optional<MacroCall> macroOf(NewJob job) {
        return MacroCall.ifNamed(job.getMacro(), job.getMacroInputsMap());
    }

    private String draft(MacroRequest request) {
        if (request.hasTouches()) {
            return MacroDraft.of(request.getName(), request.getTouches().getTouchesList());
        }
        long session = request.getSession();
        return MacroDraft.of(request.getName(), journal.get(session).task(), journal.turns(session));
    }

    private Job setPaused(Name id, boolean paused) {
        jobs.setPaused(id.getName(), paused);
        return jobMessages.of(id.getName());
    }
}
