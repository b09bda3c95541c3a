package io.physiclaw.orchestrator.selftest;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Caller;
import io.physiclaw.orchestrator.control.Phone;
import io.physiclaw.orchestrator.screen.LockScreen;
import io.physiclaw.orchestrator.touch.Gate;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.view.Verdict;

/** Tries the first step of unlocking, without which a phone that has gone dark stays so. */
public record WakeTest(Phone phone) {
    /** Whether the phone woke. */
    public boolean run() {
        return phone.use(new Caller("wake test", Gate.OPEN), session -> {
            if (!LockScreen.isDark(session.look().view())) {
                throw new Problem("The screen is lit, so nothing was touched. Press the phone's side button first.");
            }
            TouchResult waking =
                    session.touch(Touch.unaimed(session.profile().lock().wake()));
            return waking.verdict() != Verdict.UNCHANGED
                    && !LockScreen.isDark(waking.view().view());
        });
    }
}
