package io.physiclaw.orchestrator.tools.typing;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads a field again while it does not match, since a cursor that blinks can spoil one reading. */
record Proofreader(
        String text, List<Element> before, Function<View, List<Element>> fieldRows, Optional<ScreenBox> aimedAt) {
    private static final int MOST_READINGS = 3;
    private static final int MOST_READINGS_IF_UNSURE = 6;

    /** Evenly spaced readings can fall in step with the blinking, so the later ones wait ever longer. */
    private static final Duration STAGGER = Duration.ofMillis(170);

    private static final Duration READING = Duration.ofSeconds(4);

    record Proof(ReadBack readBack, Observation observation) {
        boolean matches() {
            return readBack.finding() == ReadBack.Finding.MATCHES;
        }
    }

    Optional<Proof> read(Supplier<Optional<Observation>> look) {
        List<Proof> proofs = new ArrayList<>();
        for (int reading = 0; reading < mostReadings(proofs) && (reading == 0 || TimeLeft.allows(READING)); reading++) {
            // The text is in already, so a cancelled call must not turn this wait into a failure.
            Uninterruptibles.sleepUninterruptibly(STAGGER.multipliedBy(Math.max(0, reading - MOST_READINGS + 1)));
            look.get()
                    .ifPresent(observation -> proofs.add(
                            0,
                            new Proof(
                                    ReadBack.of(text, before, fieldRows.apply(observation.view()), aimedAt),
                                    observation)));
            if (proofs.isEmpty() || proofs.get(0).matches()) {
                break;
            }
        }
        return proofs.stream().min(Comparator.comparing(proof -> proof.readBack.finding()));
    }

    private static int mostReadings(List<Proof> proofs) {
        return proofs.stream().anyMatch(proof -> proof.readBack.finding() == ReadBack.Finding.UNSURE)
                ? MOST_READINGS_IF_UNSURE
                : MOST_READINGS;
    }
}
