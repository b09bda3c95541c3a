package io.physiclaw.benchmarks.campaign;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.Faults;
import io.physiclaw.simulator.mechanics.Traces;
import io.physiclaw.simulator.world.Placement;
import java.io.Closeable;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A calibrated rig with the product on it, in real time or on a virtual clock. */
public interface RigUnderTest extends Closeable {
    /** @param saw the screen in the answer's picture */
    record Answer(String report, Optional<Problem.Kind> failure, Optional<TestScreen> saw) {}

    /** Since the epoch, as in the traces. */
    long nowMs();

    void pass(long ms);

    /** Runs the event so much later, even during a call. */
    void after(long ms, Runnable event);

    /** Empty if the link broke before an answer came. */
    Optional<Answer> call(String tool, Map<String, Object> arguments);

    Faults faults();

    Traces traces();

    Placement screen();

    /** Completes once the phone shows it. */
    CompletableFuture<Void> show(TestScreen screen);

    void onStrike(Runnable listener);

    /** What the owner does when asked. */
    void slideCarriageOverScreen();
}
