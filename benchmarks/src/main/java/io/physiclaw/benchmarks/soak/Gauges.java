package io.physiclaw.benchmarks.soak;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.io.Files;
import io.physiclaw.common.link.Credential.Link;
import io.physiclaw.testkit.ServiceProcess;
import io.physiclaw.testkit.Station;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What each process holds, and the home folder's size. A process that has died cannot be read, which ends the soak. */
final class Gauges {
    private static final int SLACK_MB = 10;
    private static final int SLACK_THREADS = 4;
    private static final int SLACK_FILES = 5;
    private static final int SLACK_PICTURES = 15;
    private static final int SLACK_OTHER_KB = 20;

    private interface Reading {
        double take() throws IOException;
    }

    private record Gauge(Series series, Reading reading) {}

    private final List<Gauge> gauges = new ArrayList<>();

    Gauges(Station station) {
        Path home = station.installation().home();
        watch(
                "physiclaw",
                new ServiceProcess(
                        Link.OWNER, Path.of("/proc/" + station.server().pid()), home));
        for (Link link : List.of(Link.OWNER, Link.AGENT, Link.ARM, Link.VISION)) {
            watch(ServiceProcess.moduleOf(link), ServiceProcess.of(link, station.server(), station.installation()));
        }
        Path pictures = home.resolve("pictures");
        // Their size follows the rate of work, which other load on the machine sways.
        add("pictures past their time", SLACK_PICTURES, new Ageing(home)::overduePictures);
        add("the rest of the home, kB", SLACK_OTHER_KB, () -> kilobytes(home) - kilobytes(pictures));
    }

    void sample() throws IOException {
        for (Gauge gauge : gauges) {
            gauge.series().add(gauge.reading().take());
        }
    }

    /** In the order of the summary. */
    String latest() {
        return gauges.stream()
                .map(gauge -> Long.toString(Math.round(gauge.series().latest())))
                .collect(joining(" "));
    }

    List<String> faults() {
        return gauges.stream()
                .map(Gauge::series)
                .filter(series -> !series.levelsOff())
                .map(series -> "Still growing: " + series)
                .toList();
    }

    String summary() {
        return gauges.stream().map(gauge -> gauge.series().toString()).collect(joining("\n"));
    }

    private void watch(String name, ServiceProcess process) {
        add(name + ", MB", SLACK_MB, process::residentMb);
        add(name + ", threads", SLACK_THREADS, process::threads);
        add(name + ", open files", SLACK_FILES, process::openFiles);
    }

    private void add(String name, int slack, Reading reading) {
        gauges.add(new Gauge(new Series(name, slack), reading));
    }

    /** Unlike {@code Files.walk}, this passes over a file that goes meanwhile. */
    private static double kilobytes(Path folder) {
        return Streams.stream(Files.fileTraverser().breadthFirst(folder.toFile()))
                        .filter(File::isFile)
                        .mapToLong(File::length)
                        .sum()
                / 1e3;
    }
}
