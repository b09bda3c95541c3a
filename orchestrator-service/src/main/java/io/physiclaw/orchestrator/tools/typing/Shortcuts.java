package io.physiclaw.orchestrator.tools.typing;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.bridge.PhoneRoute;
import io.physiclaw.orchestrator.bridge.ProvenBridge;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.DetailedView;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Runs the iPhone's Shortcuts through the AssistiveTouch button. */
public record Shortcuts(PhoneSession session, FloatingButton button) {
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(10);
    public static final String ADVICE = " It may be waiting for a permission on the phone, or the phone may be locked"
            + " or on another network. `physiclaw setup bridge` tests it.";

    /**
     * iOS saves a screenshot only once its thumbnail has left the corner, and until then the Shortcut sends an older
     * one. Watching the corner will not do: a white thumbnail on a white page is seen in one frame and not in the next.
     */
    private static final Duration SAVED_IN = Duration.ofSeconds(5);

    /** Empty unless set-up has proved that Shortcut. */
    public static Optional<Shortcuts> proven(PhoneSession session, PhoneRoute shortcut) {
        ProvenBridge proven = session.bridge().proven();
        return proven.button().filter(any -> proven.has(shortcut)).map(button -> new Shortcuts(session, button));
    }

    /** The phone's own screenshot, which the camera has shown to be of the screen as it is now. */
    public Observation screenshot(ScreenBox region) {
        press(Gesture.Tap::new);
        AwaitedValue.pause(SAVED_IN);
        ByteString upload = session.bridge()
                .shortcuts()
                .collect(() -> press(Gesture.DoubleTap::new), TIME_TO_ANSWER)
                .orElseThrow(() -> new Problem("The screenshot Shortcut sent nothing in time." + ADVICE));
        return new DetailedView(session.screen())
                .readIfCurrent(upload, button.zone(), region)
                .orElseThrow(() -> new Problem(
                        "The phone sent a screenshot that is not what the camera sees now, so it was discarded."));
    }

    /** Whether the phone fetched the text. */
    public boolean copy(String text) {
        return session.bridge().shortcuts().deliver(text, () -> press(Gesture.LongPress::new), TIME_TO_ANSWER);
    }

    /** The button fades a few seconds after its last use. If it does so while the stylus is on its way, that starts again. */
    private void press(Function<ScreenPoint, Gesture> how) {
        Touch touch = Touch.on(TouchTarget.unseen(button.box()), how).as(new TouchPurpose.AssistiveTouch(button));
        int earlier = session.pipeline().touches();
        try {
            session.touch(touch);
        } catch (Problem problem) {
            if (problem.kind() != Problem.Kind.SCREEN_CHANGED
                    || session.pipeline().touches() != earlier) {
                throw problem;
            }
            session.touch(touch);
        }
    }
}
