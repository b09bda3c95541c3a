package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.Problem;
import io.physiclaw.common.money.Money;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.library.Job;
import io.physiclaw.proto.library.JobList;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.library.NewJob;
import io.physiclaw.proto.library.SkillList;
import io.physiclaw.proto.payments.Grant;
import io.physiclaw.proto.payments.GrantList;
import io.physiclaw.proto.payments.PaymentsGrpc;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The agent's scheduled tasks, and what they may pay. */
public record JobPages(ServiceClients services) implements Routes {
    /**
     * A job as its pages show it.
     *
     * @param grant empty if it has none
     */
    public record Card(Job job, ScheduleChoice schedule, String grant) {}

    @Override
    public void addTo(Site site) {
        site.get("/jobs", request -> list());
        site.post("/jobs", this::add);
        site.get("/jobs/edit", this::editor);
        site.post("/jobs/edit", this::edit);
        site.post("/jobs/run", this::run);
        site.post("/jobs/pause", request -> {
            ask(library -> library.pauseJob(name(request)));
            return WebReply.notice("Paused.");
        });
        site.post("/jobs/resume", this::resume);
        site.post("/jobs/cancel", this::cancel);
        site.post("/jobs/grant", this::grant);
        site.post("/jobs/withdraw", request -> {
            setGrant(request.required("key"), "");
            return WebReply.notice("It will ask before it pays.");
        });
    }

    private WebReply list() {
        JobList list = ask(library -> library.listJobs(NOTHING));
        GrantList grants = grants();
        return new WebReply.Page(
                "jobs",
                Map.of(
                        "list", list,
                        "cards",
                                list.getJobsList().stream()
                                        .map(job -> card(job, grants))
                                        .toList(),
                        "grants", grants,
                        "agent", services.agentStatus(),
                        "macros", macros(),
                        "blank", NewJob.getDefaultInstance(),
                        "usual", ScheduleChoice.USUAL));
    }

    private WebReply editor(WebRequest request) {
        return new WebReply.Page("job", Map.of("card", card(job(request), grants()), "macros", macros()));
    }

    private WebReply add(WebRequest request) {
        NewJob job = definition(
                request, TypedName.in(request), ScheduleChoice.in(request).text());
        ask(library -> library.addJob(job));
        return new WebReply.Next("/jobs", "Added %s.".formatted(job.getId()));
    }

    private WebReply edit(WebRequest request) {
        Job old = job(request);
        String stored = old.getDefinition().getSchedule();
        String chosen = ScheduleChoice.in(request).text();
        // The same times in another spelling are no change, and must not cost the job its grant.
        String schedule = chosen.equals(ScheduleChoice.of(stored).text()) ? stored : chosen;
        Job edited = ask(library ->
                library.editJob(definition(request, old.getDefinition().getId(), schedule)));
        boolean lostGrant = !edited.getKey().equals(old.getKey()) && withdrawGrantOf(old);
        return new WebReply.Next(
                "/jobs", lostGrant ? "Saved. Since the job has changed, it will ask before it pays." : "Saved.");
    }

    private static NewJob definition(WebRequest request, String id, String schedule) {
        NewJob.Builder job = NewJob.newBuilder()
                .setId(id)
                .setSchedule(schedule)
                .setTask(request.required("task"))
                .setMacro(request.text("macro"));
        request.text("inputs").lines().filter(line -> !line.isBlank()).forEach(line -> {
            String[] halves = line.split("=", 2);
            if (halves.length < 2 || !request.has("macro")) {
                throw new Problem("Inputs are for a macro. Choose one, and write each input on a line as NAME=TEXT.");
            }
            job.putMacroInputs(halves[0].strip(), halves[1].strip());
        });
        return job.build();
    }

    private WebReply run(WebRequest request) {
        requireOwnerIfItMayPay(request);
        AgentStatus agent = services.agentStatus();
        if (!agent.getReady() && job(request).getDefinition().getMacro().isEmpty()) {
            throw new Problem("It cannot run now. " + agent.getDetail());
        }
        ask(library -> library.runJob(name(request)));
        return WebReply.notice("Queued. It starts once the phone is ready and has been idle for a minute.");
    }

    private WebReply resume(WebRequest request) {
        requireOwnerIfItMayPay(request);
        ask(library -> library.resumeJob(name(request)));
        return WebReply.notice("Resumed.");
    }

    private void requireOwnerIfItMayPay(WebRequest request) {
        if (!grantOf(job(request), grants()).isEmpty()) {
            request.requireOwner("run a job that may pay without asking");
        }
    }

    private WebReply cancel(WebRequest request) {
        // A session that is under way could still spend it.
        withdrawGrantOf(ask(library -> library.cancelJob(name(request))));
        return WebReply.notice("Cancelled.");
    }

    private WebReply grant(WebRequest request) {
        request.requireOwner("let a job pay");
        Job job = job(request);
        if (job.getCancelled() || !job.getKey().equals(request.text("key"))) {
            throw new Problem("That job has been cancelled or changed. Read it again before you let it pay.");
        }
        return WebReply.notice("Each run may make one checkout of up to %s without asking."
                .formatted(setGrant(job.getKey(), amount(request)).getUpTo()));
    }

    private static String amount(WebRequest request) {
        try {
            Money.parse(request.text("amount"));
            return request.text("amount");
        } catch (Problem inATerminalsWords) {
            throw new Problem("Give only the amount and its currency, such as $20, ¥50 or 15 EUR.", inATerminalsWords);
        }
    }

    /** False if it had none. */
    private boolean withdrawGrantOf(Job job) {
        boolean had = !grantOf(job, grants()).isEmpty();
        if (had) {
            setGrant(job.getKey(), "");
        }
        return had;
    }

    private Grant setGrant(String jobKey, String upTo) {
        var grant = Grant.newBuilder().setJobKey(jobKey).setUpTo(upTo).build();
        return services.rig().ask(PaymentsGrpc::newBlockingStub, payments -> payments.setGrant(grant));
    }

    private GrantList grants() {
        return services.rig().ask(PaymentsGrpc::newBlockingStub, payments -> payments.listGrants(NOTHING));
    }

    private static String grantOf(Job job, GrantList grants) {
        return grants.getGrantsList().stream()
                .filter(grant -> grant.getJobKey().equals(job.getKey()))
                .map(Grant::getUpTo)
                .findFirst()
                .orElse("");
    }

    private static Card card(Job job, GrantList grants) {
        return new Card(job, ScheduleChoice.of(job.getDefinition().getSchedule()), grantOf(job, grants));
    }

    private List<String> macros() {
        return ask(library -> library.listSkills(NOTHING)).getMacrosList().stream()
                .map(SkillList.Entry::getName)
                .toList();
    }

    private Job job(WebRequest request) {
        return ask(library -> library.getJob(name(request)));
    }

    private static Name name(WebRequest request) {
        return Name.newBuilder().setName(request.required("name")).build();
    }

    private <T> T ask(Function<LibraryBlockingStub, T> request) {
        return services.agent().ask(LibraryGrpc::newBlockingStub, request);
    }
}
