package io.physiclaw.benchmarks;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.physiclaw.benchmarks.campaign.Safeguard;
import io.physiclaw.common.Problem;
import io.physiclaw.testkit.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import picocli.CommandLine;

@CommandLine.Command(
        name = "safeguards",
        description =
                "Takes each safeguard in turn out of a copy of the source, and shows that the campaign then fails.")
final class SafeguardsBenchmark implements Callable<Integer> {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final Pattern FAILURE = Pattern.compile("FAILED(?: at seed (\\d+))?.*");

    @CommandLine.Option(names = "--only", description = "A regular expression for the safeguards' names.")
    Pattern only = Pattern.compile("");

    @CommandLine.Option(names = "--seeds", description = "The most rigs to try for each (default: ${DEFAULT-VALUE}).")
    int seeds = 100;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!areAllInTheSource()) {
            return 1;
        }
        int unnoticed = 0;
        for (Safeguard safeguard : Safeguard.ALL) {
            if (only.matcher(safeguard.name()).find()) {
                unnoticed += isMissed(safeguard) ? 0 : 1;
            }
        }
        return unnoticed == 0 ? 0 : 1;
    }

    /** Checked first, since the campaigns take long. */
    private static boolean areAllInTheSource() throws IOException {
        boolean all = true;
        for (Safeguard safeguard : Safeguard.ALL) {
            if (!safeguard.isIn(Installation.ROOT)) {
                Benchmarks.say("%s no longer holds `%s`. Update Safeguard.java.", safeguard.file(), safeguard.text());
                all = false;
            }
        }
        return all;
    }

    /** The failing seed must pass with the safeguard back, or else its failure shows nothing. */
    private boolean isMissed(Safeguard safeguard) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("physiclaw-without-");
        try {
            compileWithout(safeguard, folder);
            Optional<MatchResult> failure = firstFailure(folder + File.pathSeparator + CLASS_PATH, safeguard, 1, seeds);
            if (failure.isEmpty()) {
                Benchmarks.say("%s: NOT MISSED in %d seeds", safeguard.name(), seeds);
                return false;
            }
            int seed = Integer.parseInt(Objects.requireNonNullElse(failure.get().group(1), "1"));
            boolean passesWithIt = firstFailure(CLASS_PATH, safeguard, seed, 1).isEmpty();
            Benchmarks.say(
                    "%s: %s%s", safeguard.name(), failure.get().group(), passesWithIt ? "" : ", AND ALSO WITH IT");
            return passesWithIt;
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static void compileWithout(Safeguard safeguard, Path folder) throws IOException {
        Path source = folder.resolve(Path.of(safeguard.file()).getFileName());
        Files.writeString(source, safeguard.removedFrom(Installation.ROOT));
        String[] arguments = {"-proc:none", "-nowarn", "-cp", CLASS_PATH, "-d", folder.toString(), source.toString()};
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
            throw new Problem("The source does not compile without \"%s\".".formatted(safeguard.name()));
        }
    }

    private static Optional<MatchResult> firstFailure(String classPath, Safeguard safeguard, int firstSeed, int count)
            throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath));
        command.addAll(List.of(Benchmarks.class.getName(), "campaign", "--fail-fast", "--only", safeguard.faults()));
        command.addAll(List.of("--first-seed=" + firstSeed, "--seeds=" + count, "--rounds=100", "--trouble-every=2"));
        // Some safeguards are needed only when two faults meet.
        command.add("--pair-every=1");
        Process campaign = new ProcessBuilder(command).redirectErrorStream(true).start();
        // Code that lacks a safeguard may spin, which no virtual clock ends.
        CompletableFuture.delayedExecutor(1, TimeUnit.HOURS).execute(campaign::destroy);
        String output = new String(campaign.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = campaign.waitFor();
        Optional<MatchResult> failure = FAILURE.matcher(output).results().findFirst();
        if (status != 0 && failure.isEmpty()) {
            throw new Problem("The campaign broke off:\n" + output);
        }
        return failure;
    }
}
