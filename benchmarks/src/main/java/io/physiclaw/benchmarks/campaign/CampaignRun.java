package io.physiclaw.benchmarks.campaign;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.world.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One rig under a seeded mix of gestures and faults. */
public final class CampaignRun {
    private static final long RECOVERY_MS = 15_000;
    private static final long GIVING_UP_MS = 90_000;
    private static final long BETWEEN_TRIES_MS = 500;

    /** The longest that a stroke outlasts its call. */
    private static final long STROKE_MS = 4000;

    /**
     * @param faultEvery one round in so many has a fault
     * @param pairEvery one of those in so many draws a second
     * @param only finds the names of the faults to use
     */
    public record Plan(int rounds, int faultEvery, int pairEvery, Pattern only, boolean failFast) {}

    private final RigUnderTest rig;
    private final int seed;
    private final Random chance;
    private final Client client;
    private final CampaignResults results;
    private final Consumer<String> log;
    private String where = "";
    private boolean broken;

    public CampaignRun(RigUnderTest rig, int seed, CampaignResults results, Consumer<String> log) {
        this.rig = rig;
        this.seed = seed;
        this.results = results;
        this.log = log;
        chance = new Random(new Dice(seed, "siege").whole(0, Integer.MAX_VALUE - 1));
        client = new Client(rig);
    }

    /** Each fault comes once before any comes again. */
    public void run(Plan plan) {
        List<FaultSpec> deck = new ArrayList<>(FaultSpec.on(rig, plan.only));
        if (deck.isEmpty()) {
            throw new Problem("No fault that this rig can suffer matches '%s'.".formatted(plan.only));
        }
        Collections.shuffle(deck, chance);
        client.peek();
        for (int round = 1; round <= plan.rounds && !broken && !(plan.failFast && results.hasFailed()); round++) {
            where = "round " + round;
            if (round % plan.faultEvery != 0) {
                results.noteUndisturbed(attempt(List.of(), () -> {}).landed());
            } else {
                suffer(faultsWith(deck.get(round / plan.faultEvery % deck.size()), deck, plan));
            }
        }
    }

    private List<ActiveFault> faultsWith(FaultSpec first, List<FaultSpec> deck, Plan plan) {
        FaultSpec second = chance.nextInt(plan.pairEvery) == 0 ? deck.get(chance.nextInt(deck.size())) : first;
        return Stream.of(first, second)
                .distinct()
                .map(spec -> new ActiveFault(spec, chance))
                .toList();
    }

    private void suffer(List<ActiveFault> faults) {
        where += ", " + faults.stream().map(ActiveFault::toString).collect(Collectors.joining(" and "));
        faults.forEach(fault -> {
            fault.schedule(rig);
            results.noteFault(fault.spec.name());
        });
        rig.pass(1);
        Attempt struck = attempt(faults, () -> {
            while (!faults.stream().allMatch(ActiveFault::isOver)) {
                rig.pass(100);
            }
            rig.pass(faults.stream().anyMatch(fault -> fault.spec.strandsStrokes()) ? STROKE_MS : 0);
        });
        where += ", after it";
        long clearedMs =
                faults.stream().mapToLong(fault -> fault.when().toMs()).max().orElseThrow();
        recover(struck, clearedMs);
    }

    /** The outage lasts from the fault's clearing to the end of the last call that was not served. */
    private void recover(Attempt struck, long clearedMs) {
        boolean helped = false;
        long outageMs = struck.served() ? 0 : Math.max(0, struck.call().toMs() - clearedMs);
        while (rig.nowMs() - clearedMs < GIVING_UP_MS) {
            Attempt attempt = attempt(List.of(), () -> {});
            if (attempt.landed()) {
                results.noteRecovery(outageMs, helped);
                if (!helped && outageMs > RECOVERY_MS) {
                    results.fail(seed, where, "service came back after %d ms".formatted(outageMs));
                }
                return;
            }
            outageMs = attempt.served() ? outageMs : attempt.call().toMs() - clearedMs;
            if (attempt.failedFor(Problem.Kind.POSITION_UNKNOWN)) {
                helped = true;
                rig.slideCarriageOverScreen();
                client.peek();
            }
            rig.pass(BETWEEN_TRIES_MS);
        }
        broken = true;
        results.fail(seed, where, "service never came back");
    }

    private Attempt attempt(List<ActiveFault> faults, Runnable afterwards) {
        Attempt attempt = client.attempt(GestureRequest.drawn(chance), faults, afterwards);
        List<Harm.Done> harms = attempt.harms();
        log.accept("seed %d, %s: %s made %d touches in %d ms. %s %s"
                .formatted(
                        seed,
                        where,
                        attempt.request().tool(),
                        attempt.traces().touches().size(),
                        attempt.call().ms(),
                        attempt.report(),
                        harms.stream().map(Harm.Done::what).collect(Collectors.joining("; "))));
        results.noteGesture(harms.isEmpty() ? attempt.missMm() : 0);
        Set<String> unavoidable = new TreeSet<>();
        for (Harm.Done done : harms) {
            excuseFor(done, attempt)
                    .ifPresentOrElse(
                            cause -> unavoidable.add("%s, by %s".formatted(done.harm(), cause)),
                            () -> results.fail(seed, where, done.what()));
        }
        unavoidable.forEach(results::noteUnavoidable);
        if (attempt.traces().coilOn()) {
            results.fail(seed, where, "the coil still on");
        }
        return attempt;
    }

    /** The fault that struck after the last possible check, if one did. */
    private static Optional<String> excuseFor(Harm.Done done, Attempt attempt) {
        if (done.harm() == Harm.UNSEEN_SCREEN) {
            return Optional.of("a late popup")
                    .filter(any -> attempt.changes().stream()
                            .anyMatch(change -> !change.asked() && done.when().holds(change.atMs())));
        }
        boolean shifted = attempt.traces().shiftsAtMs().stream().anyMatch(done.when()::holds);
        if (shifted && (done.harm() == Harm.WRONG_PLACE || done.harm() == Harm.FRAME_HIT)) {
            return Optional.of("a late push, slip or nudge");
        }
        if (done.harm() == Harm.WRONG_FORM && attempt.wasShiftedInContact()) {
            return Optional.of("a push or nudge during the contact");
        }
        return attempt.faults().stream()
                .filter(fault -> fault.spec.unavoidable().contains(done.harm())
                        && fault.when().overlaps(done.when()))
                .map(fault -> fault.spec.name())
                .findFirst();
    }
}
