package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.phone.LockState;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchGate;
import io.physiclaw.orchestrator.touch.TouchResult;

/** Tests the first step of unlocking: whether the stylus can wake a phone whose screen is off. */
public record WakeTest(PhoneAccess phone) {
    /** Whether the phone woke. */
    public boolean run() {
        return phone.use(new Caller("wake test", TouchGate.OPEN), session -> {
            if (!LockState.isDark(session.look().view())) {
                throw new Problem("The screen is lit, so nothing was touched. Press the phone's side button first.");
            }
            TouchResult waking =
                    session.touch(Touch.unaimed(session.profile().lock().wake()));
            return waking.verdict() != ChangeVerdict.UNCHANGED
                    && !LockState.isDark(waking.observation().view());
        });
    }
}
