package io.physiclaw.benchmarks.history;

import com.google.common.base.Stopwatch;
import com.google.common.math.Quantiles;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;

@CommandLine.Command(
        name = "history",
        description = "Times starts, listings and pages with 1,000 sessions and 50 skills, and with ten times as many."
                + " None may take more than twice as long.")
public final class History implements Callable<Integer> {
    private static final double WORST_RATIO = 2;
    private static final int QUICK_REPEATS = 20;
    private static final List<String> COMMANDS = List.of("sessions", "sessions 900", "skills", "jobs");
    private static final List<String> PAGES = List.of(
            "/",
            "/sessions",
            "/sessions?after=900",
            "/sessions/900",
            "/jobs",
            "/memory",
            "/skills",
            "/skills?find=app-4",
            "/skills/edit?name=app-42",
            "/metrics");

    @CommandLine.Option(
            names = "--repeats",
            defaultValue = "5",
            description = "Of each start and command. Sessions and pages get 20 times as many.")
    int repeats;

    @CommandLine.Option(
            names = "--only",
            defaultValue = "",
            description = "A regular expression for what to time, such as GET or session.")
    Pattern only = Pattern.compile("");

    private boolean passed = true;

    private interface Trial<T> {
        Duration run(T subject) throws IOException, InterruptedException;
    }

    private interface Step<T> {
        void take(T subject) throws IOException, InterruptedException;
    }

    @Override
    public Integer call() throws Exception {
        try (var usual = new Installation();
                var tenfold = new Installation()) {
            try (Command one = usual.run("server");
                    Command other = tenfold.run("server")) {
                awaitAgent(one, usual);
                awaitAgent(other, tenfold);
                new Past(1000, 50).giveTo(usual);
                new Past(10_000, 500).giveTo(tenfold);
                System.out.printf(
                        "%-32s %9s %9s %6s %s%n", "Median ms", "Usual", "Tenfold", "Ratio", "(of the fastest)");
                compareListings(List.of(usual, tenfold));
            }
            try (var one = new LoneAgent(usual);
                    var other = new LoneAgent(tenfold)) {
                compareStarts(List.of(one, other));
            }
        }
        return passed ? 0 : 1;
    }

    private void compareListings(List<Installation> both) throws IOException, InterruptedException {
        for (String command : COMMANDS) {
            compare(
                    "physiclaw " + command,
                    repeats,
                    both,
                    timed(home -> home.run(command.split(" ", -1)).outputOnExit(0)));
        }
        for (String page : PAGES) {
            compare("GET " + page, repeats * QUICK_REPEATS, both, timed(home -> home.fetch(page)));
        }
    }

    private void compareStarts(List<LoneAgent> both) throws IOException, InterruptedException {
        compare("agent-service's start", repeats, both, LoneAgent::restart);
        compare("The start of its first session", repeats, both, agent -> {
            agent.restart();
            return agent.startSession();
        });
        compare("The start of a later session", repeats * QUICK_REPEATS, both, LoneAgent::startSession);
    }

    /** The two take turns, and turns at going first, so that other load on the machine meets both alike. */
    private <T> void compare(String what, int times, List<T> both, Trial<T> trial)
            throws IOException, InterruptedException {
        if (!only.matcher(what).find()) {
            return;
        }
        List<List<Double>> ms = List.of(new ArrayList<>(), new ArrayList<>());
        for (int round = 0; round < times; round++) {
            for (int side : List.of(round % 2, 1 - round % 2)) {
                ms.get(side).add(trial.run(both.get(side)).toNanos() / 1e6);
            }
        }
        double usual = Quantiles.median().compute(ms.get(0));
        double tenfold = Quantiles.median().compute(ms.get(1));
        // Waiting for a busy core draws the medians together, but seldom touches the fastest.
        double ofFastest = Collections.min(ms.get(1)) / Collections.min(ms.get(0));
        boolean fits = tenfold <= WORST_RATIO * usual;
        passed &= fits;
        System.out.printf(
                Locale.ROOT,
                "%-32s %9.1f %9.1f %6.2f (%.2f)%s%n",
                what,
                usual,
                tenfold,
                tenfold / usual,
                ofFastest,
                fits ? "" : " FAILED");
    }

    private static <T> Trial<T> timed(Step<T> step) {
        return subject -> {
            var time = Stopwatch.createStarted();
            step.take(subject);
            return time.elapsed();
        };
    }

    private static void awaitAgent(Command server, Installation installation) throws IOException, InterruptedException {
        server.awaitLine("physiclaw setup hardware");
        LoneAgent.awaitNote(installation);
    }
}
