package io.physiclaw.eval;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;

/** The tasks in the simulated phone's own apps, each marked by what the phone holds afterwards. */
record AppSuite(PhoneControl phone, long seed) implements Suite {
    /** Of going Home or locking, and the camera's lag. */
    private static final Duration ANIMATION = Duration.ofSeconds(2);

    @Override
    public Assignment prepare(String taskName) {
        phone.resetApps();
        phone.goHome();
        EvalTask task = EvalTasks.draw(taskName, seed, state());
        task.messages().forEach(message -> phone.deliver(message.app(), message.from(), message.text()));
        task.written().forEach(phone::write);
        if (task.locked()) {
            phone.lock();
        }
        Uninterruptibles.sleepUninterruptibly(ANIMATION);
        PhoneState before = state();
        return new Assignment(task, recap -> task.fault(state().changesSince(before), recap));
    }

    private PhoneState state() {
        return new PhoneState(phone.apps());
    }
}
