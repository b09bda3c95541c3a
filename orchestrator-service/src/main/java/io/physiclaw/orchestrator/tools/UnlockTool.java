package io.physiclaw.orchestrator.tools;

import com.google.common.base.Stopwatch;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.phone.Keypad;
import io.physiclaw.orchestrator.phone.LockState;
import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** The tool that wakes the phone and enters its passcode. */
record UnlockTool(OwnerSecret passcode) {
    /** Face ID has to fail before the keypad comes. */
    private static final Duration KEYPAD_COMES_IN = Duration.ofSeconds(6);

    private static final Duration KEYPAD_LEAVES_IN = Duration.ofSeconds(12);
    private static final Duration TIME_TO_ENTER = Duration.ofSeconds(14);
    private static final Duration CODE_IS_JUDGED_IN = Duration.ofSeconds(2);

    Tool tool() {
        return new Tool(
                "unlock_phone",
                "Wake a dark or locked phone, and enter the passcode that its owner has stored. It touches nothing if the phone is open. Never enter a passcode yourself.",
                Tool.Effect.NAVIGATES,
                List.of(),
                call -> call.inSteps(this::unlock));
    }

    private ToolOutcome unlock(PhoneSession session) {
        // A keypad that we did not raise may hold digits already, or be an app's.
        Observation observation =
                lookUntil(view -> !LockState.asksForPasscode(view), session.look(), KEYPAD_LEAVES_IN, session);
        if (LockState.asksForPasscode(observation.view())) {
            return ToolOutcome.failed(
                    "Something is already asking for a code. If it is the lock screen, call again once it has gone dark.",
                    observation);
        }
        PhoneProfile.Lock lock = session.profile().lock();
        if (LockState.isDark(observation.view())) {
            TouchResult waking = session.touch(Touch.unaimed(lock.wake()));
            if (waking.verdict() == ChangeVerdict.UNCHANGED) {
                return ToolOutcome.failed(
                        "The screen did not wake. Its owner must charge the phone, or turn on its tap-to-wake.",
                        waking.observation());
            }
        } else if (!LockState.showsClockPage(observation.view())) {
            return ToolOutcome.done("The phone is already open.", observation);
        }
        observation = session.touch(Touch.unaimed(lock.open())).observation();
        observation = lookUntil(
                view -> LockState.asksForPasscode(view) || view.getScreen().getKind() == Screen.Kind.HOME,
                observation,
                KEYPAD_COMES_IN,
                session);
        if (LockState.asksForPasscode(observation.view())) {
            return enterPasscode(observation, session);
        }
        return isOpen(observation.view())
                ? ToolOutcome.after("Woke the phone, which asked for no passcode", ChangeVerdict.CHANGED, observation)
                : ToolOutcome.failed("Failed to find passcode keypad, and the phone is still locked.", observation);
    }

    /** A failure carries no view, which could show a digit or a key still lit. */
    private ToolOutcome enterPasscode(Observation asking, PhoneSession session) {
        String digits = passcode.require();
        Keypad keypad = Keypad.in(asking.view())
                .orElseThrow(() -> new Problem(
                        "Failed to find passcode keypad. The stylus enters digits, not a pattern or a password."));
        if (!TimeLeft.allows(TIME_TO_ENTER)) {
            throw new Problem(
                    Problem.Kind.OUT_OF_TIME, "Too little of this call's time was left for the passcode. Call again.");
        }
        var entry = new SecretEntry(session, passcode);
        Observation observation = entry.enter(digits, keypad, asking).observation();
        if (session.profile().lock().endsWithEnter() && LockState.asksForPasscode(observation.view())) {
            observation = entry.confirm(keypad, observation).observation();
        }
        observation = lookUntil(UnlockTool::isOpen, observation, CODE_IS_JUDGED_IN, session);
        if (!isOpen(observation.view())) {
            return ToolOutcome.failed(
                    "The phone did not take the passcode. Tell its owner; after two failures it is not tried again.");
        }
        passcode.noteSuccess();
        return ToolOutcome.after("Passcode entered", ChangeVerdict.CHANGED, observation);
    }

    private static boolean isOpen(View view) {
        // A poor reading of the lock screen lacks its words, too.
        List<ScreenRow> rows = ScreenRow.of(view);
        return !rows.isEmpty()
                && !Keypad.mayBeAmong(rows)
                && !LockState.isDark(view)
                && !LockState.showsClockPage(view)
                && !LockState.asksForPasscode(view);
    }

    private static Observation lookUntil(
            Predicate<View> wanted, Observation first, Duration patience, PhoneSession session) {
        var waited = Stopwatch.createStarted();
        Observation observation = first;
        while (!wanted.test(observation.view()) && waited.elapsed().compareTo(patience) < 0) {
            observation = session.look();
        }
        return observation;
    }
}
