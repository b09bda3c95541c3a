package io.physiclaw.benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** The options that choose a benchmark's rigs. */
public final class Seeds {
    @Option(names = "--first-seed", description = "Odd seeds get an iPhone, even ones an Android phone.")
    private int first = 1;

    @Option(names = "--seeds", description = "How many rigs to try (default: ${DEFAULT-VALUE}).")
    private int count;

    public Seeds(int defaultCount) {
        count = defaultCount;
    }

    public List<Integer> all() {
        return IntStream.range(first, first + count).boxed().toList();
    }
}
