package io.physiclaw.benchmarks.campaign;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A fault, and the little that the product is excused for it. docs/developers/faults.md gives the reasons.
 *
 * @param unavoidable the harm that it can do inside one write to the board, or at the tip, where nothing can check
 * @param delaysMs how much older it can make the last look before a contact
 */
public record FaultSpec(String name, Set<Harm> unavoidable, long delaysMs) {
    static final String POPUP = "popup-over-all";

    private static final long SLOW_LINK_MS = 3000;
    static final List<FaultSpec> ALL = Stream.of(
                    harmless("board-reset board-silent board-alarm board-chatty boots-in-alarm config-skipped"),
                    harmless("laser-mode settings-locked wrong-full-power ok-lost ok-doubled"),
                    harmless("carriage-pushed steps-lost phone-nudged phone-rocking camera-nudged"),
                    harmless("camera-frozen camera-unplugged camera-hung camera-low-resolution camera-overexposed"),
                    harmless("exposure-flaring focus-hunting glare camera-shaking banding colour-cast"),
                    harmless("room-dim room-dark room-light-drifting screen-dimmed " + POPUP),
                    harmless(
                            "arm-killed vision-killed orchestrator-killed arm-link-cut vision-link-cut stroke-repeated disk-full"),
                    named("arm-stalled vision-stalled orchestrator-stalled", SLOW_LINK_MS),
                    named("arm-link-slow vision-link-slow serial-slow stroke-delayed", SLOW_LINK_MS),
                    named("camera-backlog", 1500),
                    harmless("cable-pulled cable-pulled-in-strike port-taken"),
                    named("bytes-dropped", 0, Harm.COIL_LEFT_ON, Harm.WRONG_FORM, Harm.FRAME_HIT),
                    named("hold-weak coil-burnt coil-wire-cracked tip-skipping", 0, Harm.WRONG_FORM))
            .flatMap(Function.identity())
            .toList();

    /** Those that the rig can be given. */
    static List<FaultSpec> on(RigUnderTest rig, Pattern wanted) {
        return ALL.stream()
                .filter(spec -> rig.faults().names().contains(spec.name))
                .filter(spec -> wanted.matcher(spec.name).find())
                .toList();
    }

    /** Whether a stroke may still be running when its call has failed. */
    boolean strandsStrokes() {
        return name.matches("(arm|orchestrator|cable|port)-.*") || delaysMs > 0 || !unavoidable.isEmpty();
    }

    private static Stream<FaultSpec> harmless(String names) {
        return named(names, 0);
    }

    private static Stream<FaultSpec> named(String names, long delaysMs, Harm... unavoidable) {
        return Stream.of(names.split(" ", -1)).map(name -> new FaultSpec(name, Set.of(unavoidable), delaysMs));
    }
}
