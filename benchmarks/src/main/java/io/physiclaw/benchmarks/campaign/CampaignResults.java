package io.physiclaw.benchmarks.campaign;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** What a campaign has found so far, on all its rigs. */
public final class CampaignResults {
    private static final double LEAST_LANDED_SHARE = 0.99;

    private final List<String> failures = new ArrayList<>();
    private final Multiset<String> faults = TreeMultiset.create();
    private final Multiset<String> unavoidable = TreeMultiset.create();
    private final DescriptiveStatistics secondsToRecover = new DescriptiveStatistics();
    private double worstMissMm;
    private int gestures;
    private int undisturbed;
    private int landed;
    private int ownerCalled;

    void noteGesture(double missMm) {
        gestures++;
        worstMissMm = Math.max(worstMissMm, missMm);
    }

    void noteUndisturbed(boolean hasLanded) {
        undisturbed++;
        landed += hasLanded ? 1 : 0;
    }

    void noteFault(String name) {
        faults.add(name);
    }

    void noteUnavoidable(String harmAndCause) {
        unavoidable.add(harmAndCause);
    }

    void noteRecovery(long ms, boolean helped) {
        if (helped) {
            ownerCalled++;
        } else {
            secondsToRecover.addValue(ms / 1000.0);
        }
    }

    void fail(int seed, String where, String what) {
        failures.add("FAILED at seed %d, %s: %s".formatted(seed, where, what));
    }

    boolean hasFailed() {
        return !failures.isEmpty();
    }

    /** Empty if the campaign has passed so far. */
    public List<String> failures() {
        List<String> all = new ArrayList<>(failures);
        if (landed < LEAST_LANDED_SHARE * undisturbed) {
            all.add("FAILED: only %d of %d gestures without a fault landed".formatted(landed, undisturbed));
        }
        return all;
    }

    public String summary() {
        return String.format(
                        Locale.ROOT,
                        """
                        %d gestures met %d faults of %d kinds. Of the %d without a fault, %d landed.
                        Service came back unaided %d times, with a last refusal %.1f s after the fault at the 95th percentile and %.1f at worst, and %d times asked for the owner.
                        The worst miss was %.2f mm, apart from %d harms by faults after the last possible check.
                        """,
                        gestures,
                        faults.size(),
                        faults.elementSet().size(),
                        undisturbed,
                        landed,
                        secondsToRecover.getN(),
                        secondsToRecover.getPercentile(95),
                        secondsToRecover.getMax(),
                        ownerCalled,
                        worstMissMm,
                        unavoidable.size())
                + unavoidable.entrySet().stream()
                        .map(each -> "%6d %s%n".formatted(each.getCount(), each.getElement()))
                        .collect(Collectors.joining());
    }
}
