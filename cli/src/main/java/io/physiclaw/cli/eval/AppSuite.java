package io.physiclaw.cli.eval;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.cli.demo.SimulatorControl;
import java.time.Duration;

/** The tasks in the simulated phone's own apps, each marked by what the phone holds afterwards. */
public record AppSuite(SimulatorControl simulator, long seed) implements Suite {
    /** Of going Home or locking, and the camera's lag. */
    private static final Duration ANIMATION = Duration.ofSeconds(2);

    @Override
    public Assignment set(String task) {
        simulator.resetApps();
        simulator.goHome();
        EvalTask chore = EvalTasks.draw(task, seed, state());
        chore.messages().forEach(message -> simulator.deliver(message.app(), message.from(), message.text()));
        chore.written().forEach(simulator::write);
        if (chore.locked()) {
            simulator.lock();
        }
        Uninterruptibles.sleepUninterruptibly(ANIMATION);
        PhoneState before = state();
        return new Assignment(chore, recap -> chore.fault(state().changesSince(before), recap));
    }

    private PhoneState state() {
        return new PhoneState(simulator.apps());
    }
}
