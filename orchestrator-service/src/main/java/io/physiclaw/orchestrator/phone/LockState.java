package io.physiclaw.orchestrator.phone;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.Lock;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;

/** Whether a view shows the phone as locked, and at which stage of unlocking. */
public final class LockState {
    private LockState() {}

    public static boolean isDark(View view) {
        return view.getQuality().getFlawsList().contains(Quality.Flaw.DARK);
    }

    /** The lit page with the clock, which comes before the keypad. */
    public static boolean showsClockPage(View view) {
        return view.getScreen().getKind() == Screen.Kind.LOCK && !asksForPasscode(view);
    }

    /** Whether the phone is surely closed. A large clock alone may be that of an iPhone's notifications. */
    public static boolean isSurelyLocked(View view) {
        return isDark(view)
                || (view.getScreen().getKind() == Screen.Kind.LOCK
                        && (asksForPasscode(view) || view.getScreen().getLock().getHintsCount() > 0));
    }

    public static boolean asksForPasscode(View view) {
        return view.getScreen().getLock().getAsksForPasscode();
    }

    public static boolean hasKeyUnder(ScreenPoint tip, View view) {
        Lock lock = view.getScreen().getLock();
        return lock.getHasKeypad()
                && !(lock.hasCancel() && ScreenBox.of(lock.getCancel()).contains(tip));
    }
}
