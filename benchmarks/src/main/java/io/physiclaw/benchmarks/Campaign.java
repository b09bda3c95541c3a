package io.physiclaw.benchmarks;

import io.physiclaw.benchmarks.campaign.CampaignResults;
import io.physiclaw.benchmarks.campaign.CampaignRun;
import io.physiclaw.benchmarks.campaign.RigUnderTest;
import io.physiclaw.benchmarks.campaign.real.RealRig;
import io.physiclaw.benchmarks.campaign.virtual.VirtualRig;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import picocli.CommandLine;

@CommandLine.Command(
        name = "campaign",
        description = "Mixes gestures with faults, killed services and bad links, and judges by the simulator's truth.")
final class Campaign implements Callable<Integer> {
    enum Mode {
        VIRTUAL,
        REAL,
        JOINED
    }

    @CommandLine.Option(
            names = "--on",
            description = "VIRTUAL (the default) for a virtual clock, REAL for the processes, or JOINED for those with"
                    + " links between them that can fail.")
    Mode mode = Mode.VIRTUAL;

    @CommandLine.Mixin
    Seeds seeds = new Seeds(1);

    @CommandLine.Option(names = "--rounds", description = "For each rig (default: ${DEFAULT-VALUE}).")
    int rounds = 500;

    @CommandLine.Option(
            names = "--trouble-every",
            description = "One round in so many has a fault (default: ${DEFAULT-VALUE}).")
    int troubleEvery = 3;

    @CommandLine.Option(
            names = "--pair-every",
            description = "One of those rounds in so many draws a second fault (default: ${DEFAULT-VALUE}).")
    int pairEvery = 3;

    @CommandLine.Option(names = "--only", description = "A regular expression for the faults to use, such as killed.")
    Pattern only = Pattern.compile("");

    @CommandLine.Option(names = "--verbose", description = "Prints each call, as the modes in real time always do.")
    boolean verbose;

    @CommandLine.Option(names = "--fail-fast", description = "Stops at the first failure.")
    boolean failFast;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (Math.min(troubleEvery, pairEvery) < 1) {
            throw new Problem("--trouble-every and --pair-every must be at least 1.");
        }
        Logger.getLogger("").setLevel(verbose ? Level.INFO : Level.SEVERE);
        Consumer<String> log = verbose || mode != Mode.VIRTUAL ? System.out::println : line -> {};
        var results = new CampaignResults();
        for (int seed : seeds.all()) {
            try (RigUnderTest rig =
                    mode == Mode.VIRTUAL ? new VirtualRig(seed) : new RealRig(seed, mode == Mode.JOINED)) {
                new CampaignRun(rig, seed, results, log)
                        .run(new CampaignRun.Plan(rounds, troubleEvery, pairEvery, only, failFast));
            }
            if (failFast && !results.failures().isEmpty()) {
                break;
            }
        }
        System.out.print(results.summary());
        results.failures().forEach(System.out::println);
        return results.failures().isEmpty() ? 0 : 1;
    }
}
