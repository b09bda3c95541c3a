package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Keypad;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Enters a code of the owner's without parking between its digits, and keeps the camera from viewers meanwhile. */
record SecretEntry(PhoneSession session, OwnerSecret secret) {
    /** The attempt is counted once the gate has admitted it, and before its first digit. */
    TouchResult enter(String digits, Keypad keypad, Observation asking) {
        TouchTarget target = TouchTarget.seenIn(asking, keypad.area());
        List<ScreenPoint> keys = keypad.keysFor(digits);
        return inSecret(() -> {
            Optional<TouchResult> previous = Optional.empty();
            for (int index = 0; index < keys.size(); index++) {
                Touch digit = Touch.tap(target, keys.get(index))
                        .as(new TouchPurpose.Secret(secret.kind(), index == 0 ? secret::noteAttempt : () -> {}))
                        .after(previous);
                previous = Optional.of(session.touch(index < keys.size() - 1 ? digit.withoutParking() : digit));
            }
            return previous.orElseThrow();
        });
    }

    /** Taps the key that ends the code. */
    TouchResult confirm(Keypad keypad, Observation entered) {
        Touch key = Touch.tap(TouchTarget.seenIn(entered, keypad.bottomRight()));
        try {
            return inSecret(() -> session.touch(key.as(new TouchPurpose.Secret(secret.kind(), () -> {}))));
        } catch (TouchRefused withView) {
            // The view could show a digit, or a key still lit.
            throw new Problem("The keypad changed before the code could be confirmed.", withView);
        }
    }

    private TouchResult inSecret(Supplier<TouchResult> entry) {
        return session.rig().hardware().feed().whileFilmingSecret(entry);
    }
}
