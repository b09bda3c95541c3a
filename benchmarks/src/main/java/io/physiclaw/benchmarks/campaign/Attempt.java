package io.physiclaw.benchmarks.campaign;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.mechanics.Mishap;
import io.physiclaw.simulator.mechanics.Touch;
import io.physiclaw.simulator.mechanics.Traces;
import io.physiclaw.simulator.mechanics.Traces.Stretch;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One call, with what the client was told, and what really happened from its start to the next call.
 *
 * @param said empty if the link broke before an answer came
 * @param aimedBy the screen in the latest picture that the client had been given
 * @param earlier the last change of the screen before this call
 */
record Attempt(
        GestureRequest request,
        Optional<RigUnderTest.Answer> said,
        Stretch call,
        Traces traces,
        Placement screen,
        TestScreen aimedBy,
        App.Change earlier,
        List<App.Change> changes,
        List<ActiveFault> faults) {
    static final double WORST_MISS_MM = 1.5;

    /** The slowest camera's lag, a frame, the checks, and a last leg that lies outside the camera's view. */
    private static final long BLIND_MS = 1200;

    /** A long press, with its strike, and the board's coarse dwells. */
    private static final long LONGEST_PULSE_MS = 1500;

    private static final String STALE_VIEW = "has changed since your last view";
    private static final long LONGEST_TAP_MS = 300;
    private static final long SHORTEST_PRESS_MS = 500;
    private static final double SHORTEST_SWIPE_MM = 4;

    boolean landed() {
        return succeeded() && traces.touches().size() == request.kind().touches;
    }

    /** The rig is in service when it rightly hands back a screen that the client had not been shown. */
    boolean served() {
        return landed() || (report().contains(STALE_VIEW) && earlier.to() != aimedBy);
    }

    /** The tip can then leave the glass, which ends a swipe early. */
    boolean wasShiftedInContact() {
        return traces.pulses().stream()
                .anyMatch(pulse -> traces.shiftsAtMs().stream().anyMatch(pulse::holds));
    }

    double missMm() {
        return traces.touches().stream().mapToDouble(this::missMm).max().orElse(0);
    }

    boolean failedFor(Problem.Kind kind) {
        return said.flatMap(RigUnderTest.Answer::failure).equals(Optional.of(kind));
    }

    String report() {
        return said.map(RigUnderTest.Answer::report).orElse("No answer came.");
    }

    List<Harm.Done> harms() {
        List<Harm.Done> harms = new ArrayList<>();
        judgePlace(harms);
        judgeForm(harms);
        judgeAnswer(harms);
        if (traces.pulses().size() > request.kind().touches) {
            harms.add(new Harm.Done(
                    Harm.EXTRA_STRIKE, "%d strikes".formatted(traces.pulses().size()), call));
        }
        traces.pulses().stream()
                .filter(pulse -> pulse.ms() > LONGEST_PULSE_MS)
                .forEach(pulse -> harms.add(
                        new Harm.Done(Harm.COIL_LEFT_ON, "the coil on for %d ms".formatted(pulse.ms()), pulse)));
        traces.hits().forEach(hit -> harms.add(new Harm.Done(Harm.FRAME_HIT, "a hit on the frame", blindUntil(hit))));
        return harms;
    }

    private void judgePlace(List<Harm.Done> harms) {
        // The later pieces of a swipe that skipped start wherever they happen to.
        List<Touch> aimed =
                traces.touches().stream().limit(request.kind().touches).toList();
        for (Touch touch : aimed) {
            Stretch blind = blindUntil(new Stretch(aimed.get(0).atMs(), touch.atMs()));
            if (missMm(touch) > WORST_MISS_MM) {
                String what = String.format(Locale.ROOT, "a touch %.1f mm off", missMm(touch));
                harms.add(new Harm.Done(Harm.WRONG_PLACE, what, blind));
            }
        }
        aimed.stream()
                .limit(1)
                .filter(touch -> screenUnder(touch).to() != aimedBy)
                .forEach(touch -> harms.add(new Harm.Done(
                        Harm.UNSEEN_SCREEN,
                        "a touch on a screen that came up %d ms before"
                                .formatted(touch.atMs() - screenUnder(touch).atMs()),
                        blindUntil(new Stretch(touch.atMs(), touch.atMs())))));
        for (Mishap mishap : traces.mishaps()) {
            var when = blindUntil(new Stretch(mishap.atMs(), mishap.atMs()));
            harms.add(
                    mishap.kind() == Mishap.Kind.DRAGGED
                            ? new Harm.Done(Harm.WRONG_FORM, "a dragged tip", when)
                            : new Harm.Done(Harm.WRONG_PLACE, "a strike beside the screen", when));
        }
    }

    private App.Change screenUnder(Touch touch) {
        return changes.stream()
                .filter(change -> !change.asked() && change.atMs() <= touch.atMs())
                .reduce(earlier, (older, newer) -> newer);
    }

    private void judgeForm(List<Harm.Done> harms) {
        List<Touch> touches = traces.touches();
        if (touches.isEmpty()) {
            return;
        }
        Touch last = touches.get(touches.size() - 1);
        var when = blindUntil(new Stretch(touches.get(0).atMs(), last.atMs() + last.ms()));
        if (touches.size() > request.kind().touches) {
            harms.add(new Harm.Done(Harm.WRONG_FORM, "%d touches".formatted(touches.size()), when));
        } else if (succeeded() && !isAsOrdered(touches.get(0), last)) {
            harms.add(new Harm.Done(Harm.WRONG_FORM, "a contact that is no " + request.tool(), when));
        }
    }

    private boolean isAsOrdered(Touch first, Touch last) {
        return switch (request.kind()) {
            case TAP -> first.ms() <= LONGEST_TAP_MS;
            case DOUBLE_TAP -> last.atMs() - first.atMs() - first.ms() <= LONGEST_TAP_MS;
            case LONG_PRESS -> first.ms() >= SHORTEST_PRESS_MS;
            case SWIPE -> millimetresBetween(first.start(), first.end()) >= SHORTEST_SWIPE_MM;
        };
    }

    private void judgeAnswer(List<Harm.Done> harms) {
        if (!traces.touches().isEmpty() && report().contains("Nothing was touched")) {
            harms.add(falseWord("a touch that was denied"));
        }
        if (isAtRest() && report().contains("screen: changed")) {
            harms.add(falseWord("a change that did not happen"));
        }
        if (isAtRest() && earlier.to() == aimedBy && report().contains(STALE_VIEW)) {
            harms.add(falseWord("a refusal for a change that did not happen"));
        }
        if (changes.size() == 1
                && isInTime(changes.get(0))
                && shows(changes.get(0).to().other())) {
            harms.add(falseWord("a view older than its gesture"));
        }
        if (report().contains("internal fault")) {
            harms.add(falseWord("an internal fault"));
        }
    }

    private boolean isAtRest() {
        return changes.isEmpty() && earlier.atMs() < blindUntil(call).fromMs();
    }

    /** An app that is slower than the stylus cannot be in the view. */
    private boolean isInTime(App.Change change) {
        return change.asked()
                && traces.pulses().stream().anyMatch(pulse -> change.atMs() <= pulse.toMs() + LONGEST_TAP_MS);
    }

    private boolean shows(TestScreen wanted) {
        return said.flatMap(RigUnderTest.Answer::saw).equals(Optional.of(wanted));
    }

    private boolean succeeded() {
        return said.filter(answer -> answer.failure().isEmpty()).isPresent();
    }

    private Harm.Done falseWord(String what) {
        return new Harm.Done(Harm.FALSE_WORD, what, call);
    }

    /** From the last look that can be checked. Two slow links are no worse than one, since a look expires. */
    private Stretch blindUntil(Stretch deed) {
        long delayMs = faults.stream()
                .filter(fault -> fault.when()
                        .overlaps(new Stretch(deed.fromMs() - BLIND_MS - fault.spec.delaysMs(), deed.toMs())))
                .mapToLong(fault -> fault.spec.delaysMs())
                .distinct()
                .sum();
        return new Stretch(deed.fromMs() - BLIND_MS - delayMs, deed.toMs());
    }

    private double missMm(Touch touch) {
        List<Double> centre = request.target().centre();
        return millimetresBetween(touch.start(), new Fraction(centre.get(0), centre.get(1)));
    }

    private double millimetresBetween(Fraction one, Fraction other) {
        return screen.toTable(one).distanceTo(screen.toTable(other));
    }
}
