package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.screen.LockScreen;
import io.physiclaw.orchestrator.screen.OwnersThread;
import io.physiclaw.orchestrator.screen.Row;
import io.physiclaw.orchestrator.touch.Gate;
import io.physiclaw.orchestrator.touch.Purpose;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Keeps one call of a task from paying without the owner's leave. */
public final class PaymentGate implements Gate {
    private static final String PAYMENT_KEYPAD =
            "This is a payment keypad. Call enter_payment_pin, which knows the PIN.";

    private final Task task;
    private final Approvals approvals;
    private final OwnersThread thread;
    private Optional<String> asked = Optional.empty();

    PaymentGate(Task task, Approvals approvals, OwnersThread thread) {
        this.task = task;
        this.approvals = approvals;
        this.thread = thread;
    }

    /** The request for approval that this call has led to. */
    public Optional<String> asked() {
        return asked;
    }

    @Override
    public void admit(Touch touch, Supplier<View> screen) {

        List<View> aimedBy =
                touch.target().views().stream().map(Observation::view).toList();
        Supplier<View> keys = () -> aimedBy.stream().findFirst().orElseGet(screen);
        Purpose purpose = touch.purpose();
        if (purpose instanceof Purpose.Navigation) {
            approvals.endCheckoutOf(task);
        } else if (purpose instanceof Purpose.Secret secret && secret.kind() == OwnerSecret.Kind.PAYMENT_PIN) {
            // Its first digit spends the approval.
            if (touch.previous().isEmpty()) {
                admitPaymentPin(keys.get());
            }
        } else if (purpose instanceof Purpose.Secret || purpose instanceof Purpose.Key) {
            admitOtherKeys(keys.get());
        } else if (!(purpose instanceof Purpose.AssistiveTouch)) {
            admitGesture(touch.gesture(), screen.get(), aimedBy);
        }
    }

    @Override
    public boolean fearsStrayKeys(View view) {
        CheckoutScreen screen = screenOf(view);
        return screen.bill().namesAmount() && !thread.isOpenIn(screen.rows());
    }

    /** @param aimedBy earlier readings that still hold for the gesture's target */
    private void admitGesture(Gesture gesture, View view, List<View> aimedBy) {
        if (LockScreen.hasKeyUnder(gesture.start(), view)) {
            throw new Problem("This is the lock screen's keypad, where wrong codes lock the phone. Call unlock_phone.");
        }
        CheckoutScreen screen = screenOf(view);
        if (screen.reportsSuccess()) {
            approvals.endCheckoutOf(task);
        }
        // One poor reading must not hide a control that another has shown.
        Stream.concat(Stream.of(view), aimedBy.stream())
                .flatMap(reading -> screenOf(reading).chargeFor(gesture).stream())
                .findFirst()
                .ifPresent(charge -> {
                    if (approvals.cover(task, charge).isPresent()) {
                        requireSinglePress(gesture, charge, screen);
                    }
                    spend(charge, view);
                });
    }

    private void admitPaymentPin(View view) {
        CheckoutScreen screen = screenOf(view);
        if (!screen.asksForPin()) {
            throw new Problem("The screen shows no keypad that asks for a payment PIN.");
        }
        spend(Charge.byPin(screen.bill()), view);
    }

    /** Keys pay only where they spell a PIN. */
    private void admitOtherKeys(View view) {
        if (screenOf(view).asksForPin()) {
            throw new Problem(PAYMENT_KEYPAD);
        }
    }

    private CheckoutScreen screenOf(View view) {
        return new CheckoutScreen(Row.of(view), thread);
    }

    private static void requireSinglePress(Gesture gesture, Charge charge, CheckoutScreen screen) {
        if (charge.isByPin()) {
            throw new Problem(
                    screen.asksForPin()
                            ? PAYMENT_KEYPAD
                            : "This payment asks for a code that only the owner may enter. Tell them.");
        }
        if (gesture instanceof Gesture.DoubleTap) {
            throw new Problem("A double tap could pay twice. Tap once.");
        }
    }

    private void spend(Charge charge, View view) {
        if (!approvals.spend(task, charge)) {
            asked = Optional.of(approvals.ask(task, charge, view));
            throw new Problem(
                    Problem.Kind.NEEDS_APPROVAL,
                    "Approval needed: this would pay, order or transfer %s. The owner has been asked, as request %s. Do not try another way."
                            .formatted(
                                    charge.amount().map(Money::toString).orElse("an amount that could not be read"),
                                    asked.get()));
        }
    }
}
