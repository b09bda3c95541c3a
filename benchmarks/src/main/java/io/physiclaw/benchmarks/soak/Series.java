package io.physiclaw.benchmarks.soak;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Samples of one quantity, evenly spaced. The first third may be a warm-up, and medians pass over bursts. */
final class Series {
    private final String name;
    private final double slack;
    private final List<Double> samples = new ArrayList<>();

    /** @param slack by how much the last third may stand above both of the others */
    Series(String name, double slack) {
        this.name = name;
        this.slack = slack;
    }

    void add(double sample) {
        samples.add(sample);
    }

    double latest() {
        return samples.get(samples.size() - 1);
    }

    boolean levelsOff() {
        return inThird(3) - Math.max(inThird(1), inThird(2)) <= slack;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%-34s thirds %6.1f %6.1f %6.1f, peak %6.1f, slack %4.0f",
                name,
                inThird(1),
                inThird(2),
                inThird(3),
                Collections.max(samples),
                slack);
    }

    private double inThird(int third) {
        return Quantiles.median()
                .compute(samples.subList((third - 1) * samples.size() / 3, third * samples.size() / 3));
    }
}
