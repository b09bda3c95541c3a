package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.LockState;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchGate;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Keeps one call of a task from paying without approval. vision-service says which places on the screen may trigger a
 * payment.
 */
public final class PaymentGate implements TouchGate {
    private static final String PAYMENT_KEYPAD =
            "This is a payment keypad. Call enter_payment_pin, which knows the PIN.";

    /** What the user of an MCP client can be asked, in place of the owner. */
    public record Question(String id, String text) {}

    private final PayingTask task;
    private final Approvals approvals;
    private final boolean wakesTask;
    private Optional<String> asked = Optional.empty();
    private Optional<Question> question = Optional.empty();
    private boolean admittedAny;

    /** @param wakesTask whether the owner's decision reaches the caller, as it does the agent */
    PaymentGate(PayingTask task, Approvals approvals, boolean wakesTask) {
        this.task = task;
        this.approvals = approvals;
        this.wakesTask = wakesTask;
    }

    /** The request for approval that this call has led to. */
    public Optional<String> asked() {
        return asked;
    }

    /** Present if the call was refused before any touch, so that after a yes it can be made again whole. */
    public Optional<Question> question() {
        return question;
    }

    public void answer(String questionId, boolean approve) {
        question = Optional.empty();
        approvals.decideByClient(task, questionId, approve);
    }

    @Override
    public void admit(Touch touch, Supplier<View> screen) {
        List<View> aimedBy =
                touch.target().views().stream().map(Observation::view).toList();
        Supplier<View> keys = () -> aimedBy.stream().findFirst().orElseGet(screen);
        TouchPurpose purpose = touch.purpose();
        if (purpose instanceof TouchPurpose.Navigation) {
            approvals.endCheckoutOf(task);
        } else if (purpose instanceof TouchPurpose.Secret secret && secret.kind() == OwnerSecret.Kind.PAYMENT_PIN) {
            // Its first digit spends the approval.
            if (touch.previous().isEmpty()) {
                admitPaymentPin(keys.get());
            }
        } else if (purpose instanceof TouchPurpose.Secret || purpose instanceof TouchPurpose.Key) {
            admitOtherKeys(keys.get());
        } else if (!(purpose instanceof TouchPurpose.AssistiveTouch)) {
            admitGesture(touch, screen.get(), aimedBy);
        }
        admittedAny = true;
    }

    @Override
    public boolean fearsStrayKeys(View view) {
        return view.getScreen().getCheckout().getSells();
    }

    /** @param aimedBy earlier readings that still hold for the gesture's target */
    private void admitGesture(Touch touch, View view, List<View> aimedBy) {
        Gesture gesture = touch.gesture();
        if (LockState.hasKeyUnder(gesture.start(), view)) {
            throw new Problem("This is the lock screen's keypad, where wrong codes lock the phone. Call unlock_phone.");
        }
        if (view.getScreen().getCheckout().getReportsSuccess()) {
            approvals.endCheckoutOf(task);
        }
        // One poor reading must not hide a control that another has shown. But an amount counts only if it is fresh.
        Charge.of(gesture, view.getScreen())
                .or(() -> aimedBy.stream()
                        .flatMap(earlier -> Charge.of(gesture, earlier.getScreen()).stream())
                        .map(charge ->
                                charge.asFarAsConfirmedBy(view.getScreen().getCheckout()))
                        .findFirst())
                .or(() -> Optional.of(Charge.declared(gesture, view))
                        .filter(charge ->
                                touch.purpose() instanceof TouchPurpose.Payment || approvals.isAbout(task, charge)))
                .ifPresent(charge -> {
                    if (approvals.cover(task, charge).isPresent()) {
                        requireSinglePress(gesture, charge, view);
                    }
                    spend(charge, view);
                });
    }

    private void admitPaymentPin(View view) {
        if (!asksForPin(view)) {
            throw new Problem("The screen shows no keypad that asks for a payment PIN.");
        }
        spend(Charge.byPin(view.getScreen().getCheckout()), view);
    }

    /** Keys pay only where they spell a PIN. */
    private static void admitOtherKeys(View view) {
        if (asksForPin(view)) {
            throw new Problem(PAYMENT_KEYPAD);
        }
    }

    private static boolean asksForPin(View view) {
        return view.getScreen().getCheckout().getAsksForPin();
    }

    private static void requireSinglePress(Gesture gesture, Charge charge, View view) {
        if (charge.isByPin()) {
            throw new Problem(
                    asksForPin(view)
                            ? PAYMENT_KEYPAD
                            : "This payment asks for a code that only the owner may enter. Tell them.");
        }
        if (gesture instanceof Gesture.DoubleTap) {
            throw new Problem("A double tap could pay twice. Tap once.");
        }
    }

    private void spend(Charge charge, View view) {
        approvals.requireUsableFiles();
        if (approvals.spend(task, charge)) {
            return;
        }
        String id = approvals.ask(task, charge, view);
        asked = Optional.of(id);
        // Any program can claim to speak for a user, so the stored PIN takes the owner's own approval.
        if (!admittedAny && !charge.isByPin()) {
            question = Optional.of(new Question(
                    id,
                    "PhysiClaw is about to touch %s on the phone, which may pay, order or transfer %s.%s"
                            .formatted(
                                    charge.control(),
                                    charge.amountInWords(),
                                    approvals.mayHavePaid(task) ? " This client may have paid once already." : "")));
        }
        String wayOn = wakesTask
                ? ""
                : " Tell the user to run `physiclaw approve %s` or to open Payments in the console, and never do that for them. Once they have approved, repeat this one gesture."
                        .formatted(id);
        throw new Problem(
                Problem.Kind.NEEDS_APPROVAL,
                "Approval needed: this may pay, order or transfer %s. The owner has been asked, as request %s.%s Do not try another way."
                        .formatted(charge.amountInWords(), id, wayOn));
    }
}
