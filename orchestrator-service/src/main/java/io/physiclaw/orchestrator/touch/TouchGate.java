package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.proto.vision.View;
import java.util.function.Supplier;

/** The check that each of a caller's touches must pass. */
@FunctionalInterface
public interface TouchGate {
    /** For a caller whose payments need no approval, and who so has no use of the owner's PIN. */
    TouchGate OPEN = (touch, screen) -> {
        if (touch.purpose() instanceof TouchPurpose.Secret secret && secret.kind() == OwnerSecret.Kind.PAYMENT_PIN) {
            throw new Problem("The payment PIN is entered only for a payment that the owner has approved.");
        }
    };

    /**
     * Refuses with a {@link Problem}.
     *
     * @param screen reads the screen as it was when the carriage last left it clear
     */
    void admit(Touch touch, Supplier<View> screen);

    /** Whether a key that lands after its keyboard has gone could cost money on this screen. */
    default boolean fearsStrayKeys(View screen) {
        return false;
    }
}
