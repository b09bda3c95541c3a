package io.physiclaw.orchestrator.touch;

import static com.google.common.base.Preconditions.checkArgument;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import java.util.Optional;
import java.util.function.Function;

/**
 * A request to the {@link TouchPipeline}.
 *
 * @param previous the touch that this one goes on from without parking, on the same keys
 * @param parks whether to uncover and read the screen afterwards
 */
public record Touch(
        Gesture gesture, TouchTarget target, TouchPurpose purpose, Optional<TouchResult> previous, boolean parks) {
    public Touch {
        checkArgument(
                previous.isEmpty() || purpose instanceof TouchPurpose.Key || purpose instanceof TouchPurpose.Secret,
                "Any other touch may have changed the screen, of which the gate then needs a new reading.");
    }

    /** @param gesture made at the target's centre */
    public static Touch on(TouchTarget target, Function<ScreenPoint, Gesture> gesture) {
        return new Touch(gesture.apply(target.box().centre()), target, new TouchPurpose.App(), Optional.empty(), true);
    }

    public static Touch tap(TouchTarget target) {
        return on(target, Gesture.Tap::new);
    }

    /** A tap on one part of a target that must be unchanged as a whole, such as a keypad. */
    public static Touch tap(TouchTarget target, ScreenPoint point) {
        return on(target, centre -> new Gesture.Tap(point));
    }

    /** A gesture that is made in the same place whatever the screen shows. */
    public static Touch unaimed(Gesture gesture) {
        return on(TouchTarget.unseen(ScreenBox.at(gesture.start())), centre -> gesture);
    }

    public Touch as(TouchPurpose other) {
        return new Touch(gesture, target, other, previous, parks);
    }

    public Touch after(Optional<TouchResult> earlier) {
        return new Touch(gesture, target, purpose, earlier, parks);
    }

    /** Leaves the carriage over the screen. The next look, or the end of the call, parks it. */
    public Touch withoutParking() {
        return new Touch(gesture, target, purpose, previous, false);
    }
}
