package io.physiclaw.benchmarks.soak;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Gives the agent a job, and then task after task from the terminal, each through the next provider. */
final class Owner implements SoakActor, AutoCloseable {
    private static final String JOB = "Look over the alarms for tomorrow";
    private static final List<Call> STEPS = List.of(
            Call.of("load_skill", Map.of("name", "set-alarm")),
            Call.of("open_app", Map.of("name", "Clock")),
            Call.of("peek"));

    private final Installation installation;
    private final AtomicInteger jobsDone = new AtomicInteger();
    private final List<MockProvider> models;
    private int tasks;

    Owner(Installation installation) throws IOException, InterruptedException {
        this.installation = installation;
        models = Stream.of(Vendor.values())
                .map(vendor -> new MockProvider(vendor, this::findAlarms))
                .toList();
        installation.chooseModel(models.get(0));
        installation.run("jobs", "add", "alarms", "*/5 * * * *", JOB).outputOnExit(0);
    }

    @Override
    public String name() {
        return "The owner";
    }

    @Override
    public int longestPauseS() {
        return 150;
    }

    @Override
    public void act(Work work, Random chance) throws IOException, InterruptedException {
        for (int left = jobsDone.getAndSet(0); left > 0; left--) {
            work.did("The job", Work.Deed.JOB);
        }
        if (work.isLull()) {
            return;
        }
        MockProvider model = models.get(tasks++ % models.size());
        installation.chooseModel(model);
        try (Command run = installation.run("run", "Show the alarms")) {
            if (run.awaitExit() == 0) {
                work.did(name(), Work.Deed.TASK);
            } else {
                System.out.println(run.output());
                work.refused("A task, whose turns are printed above");
            }
        }
        model.rejections().forEach(work::fault);
    }

    @Override
    public void close() {
        models.forEach(MockProvider::close);
    }

    private Move findAlarms(Seen seen) {
        int made = (int) seen.calls().stream()
                .filter(call -> !call.name().equals("note"))
                .count();
        if (made < STEPS.size()) {
            return Move.noting("Alarms are in Clock", STEPS.get(made));
        }
        // The clients leave the app on any of its screens.
        if (seen.row("Alarms").isEmpty() && made == STEPS.size()) {
            return Move.noting(
                    "Not the list yet", seen.row("Back").map(Seen.Row::tap).orElse(STEPS.get(1)));
        }
        if (seen.row("Alarms").isEmpty()) {
            return Move.noting("Lost", Call.endSession("FAIL", "Clock did not open"));
        }
        if (seen.text().contains(JOB)) {
            jobsDone.incrementAndGet();
        }
        return Move.noting("There they are", Call.endSession("DONE", "They are in view"));
    }
}
