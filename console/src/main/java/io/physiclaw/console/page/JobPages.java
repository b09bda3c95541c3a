package io.physiclaw.console.page;

import static io.physiclaw.console.link.Service.NOTHING;
import static java.util.stream.Collectors.toMap;

import io.physiclaw.common.Problem;
import io.physiclaw.console.link.Services;
import io.physiclaw.console.web.Reply;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.Visit;
import io.physiclaw.proto.library.Job;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.library.NewJob;
import io.physiclaw.proto.payments.Grant;
import io.physiclaw.proto.payments.PaymentsGrpc;
import java.util.Map;
import java.util.function.Function;

/** The agent's scheduled tasks, and what they may pay. */
public record JobPages(Services services) implements Routes {
    @Override
    public void addTo(Site site) {
        site.get("/jobs", visit -> list());
        site.post("/jobs", this::add);
        site.post("/jobs/run", this::run);
        site.post("/jobs/pause", visit -> {
            ask(library -> library.pauseJob(name(visit)));
            return Reply.notice("Paused.");
        });
        site.post("/jobs/resume", this::resume);
        site.post("/jobs/cancel", this::cancel);
        site.post("/jobs/grant", this::grant);
        site.post("/jobs/withdraw", visit -> {
            setGrant(visit.required("key"), "");
            return Reply.notice("It will ask before it pays.");
        });
    }

    private Reply list() {
        return new Reply.Page(
                "jobs",
                Map.of(
                        "list", ask(library -> library.listJobs(NOTHING)),
                        "macros", ask(library -> library.listSkills(NOTHING)).getMacrosList(),
                        "grants", grants()));
    }

    private Reply add(Visit visit) {
        NewJob.Builder job = NewJob.newBuilder()
                .setId(visit.required("name"))
                .setSchedule(visit.required("schedule"))
                .setTask(visit.required("task"))
                .setMacro(visit.text("macro"));
        visit.text("inputs").lines().filter(line -> !line.isBlank()).forEach(line -> {
            String[] halves = line.split("=", 2);
            if (halves.length < 2 || !visit.has("macro")) {
                throw new Problem("Inputs are for a macro. Choose one, and write each input on a line as NAME=TEXT.");
            }
            job.putMacroInputs(halves[0].strip(), halves[1].strip());
        });
        ask(library -> library.addJob(job.build()));
        return new Reply.Next("/jobs", "Added %s.".formatted(job.getId()));
    }

    private Reply run(Visit visit) {
        requireOwnerIfItMayPay(visit);
        ask(library -> library.runJob(name(visit)));
        return Reply.notice("Queued. It starts once the phone has been idle for a minute.");
    }

    private Reply resume(Visit visit) {
        requireOwnerIfItMayPay(visit);
        ask(library -> library.resumeJob(name(visit)));
        return Reply.notice("Resumed.");
    }

    private void requireOwnerIfItMayPay(Visit visit) {
        if (grants().containsKey(job(visit).getKey())) {
            visit.requireOwner("run a job that may pay without asking");
        }
    }

    private Reply cancel(Visit visit) {
        Job job = ask(library -> library.cancelJob(name(visit)));
        // A session that is under way could still spend it.
        if (!job.getKey().isEmpty()) {
            setGrant(job.getKey(), "");
        }
        return Reply.notice("Cancelled.");
    }

    private Reply grant(Visit visit) {
        visit.requireOwner("let a job pay");
        Job job = job(visit);
        if (job.getCancelled() || !job.getKey().equals(visit.text("key"))) {
            throw new Problem("That job has been cancelled or replaced. Read it again before you let it pay.");
        }
        return Reply.notice("Each run may make one checkout of up to %s without asking."
                .formatted(setGrant(job.getKey(), visit.required("amount")).getUpTo()));
    }

    private Grant setGrant(String jobKey, String upTo) {
        var grant = Grant.newBuilder().setJobKey(jobKey).setUpTo(upTo).build();
        return services.rig().ask(PaymentsGrpc::newBlockingStub, payments -> payments.setGrant(grant));
    }

    private Map<String, String> grants() {
        return services
                .rig()
                .ask(PaymentsGrpc::newBlockingStub, payments -> payments.listGrants(NOTHING))
                .getGrantsList()
                .stream()
                .collect(toMap(Grant::getJobKey, Grant::getUpTo));
    }

    private Job job(Visit visit) {
        return ask(library -> library.getJob(name(visit)));
    }

    private static Name name(Visit visit) {
        return Name.newBuilder().setName(visit.required("name")).build();
    }

    private <T> T ask(Function<LibraryBlockingStub, T> request) {
        return services.agent().ask(LibraryGrpc::newBlockingStub, request);
    }
}
