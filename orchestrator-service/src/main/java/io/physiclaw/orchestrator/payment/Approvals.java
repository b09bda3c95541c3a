package io.physiclaw.orchestrator.payment;

import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.PaymentReply;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.money.Money;
import io.physiclaw.orchestrator.payment.TaskCheckout.State;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.tools.PhoneEvent;
import io.physiclaw.proto.vision.View;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Asks the owner to approve payments, and keeps track of what has been approved and spent. */
public final class Approvals {
    private static final int ID_LENGTH = 5;
    private static final int CODE_LENGTH = 8;
    private static final int ENDED_TASKS_KEPT = 100;

    /** A call that was under way when its task was cancelled may reach the guard a moment later. */
    private final Queue<String> endedTasks = EvictingQueue.create(ENDED_TASKS_KEPT);

    private final PaymentLedger ledger;
    private final OwnerChat chat;
    private final Webhook webhook;
    private final Clock clock;
    private final Consumer<PhoneEvent> listener;
    private final Runnable requireUsableFiles;

    public Approvals(
            Path state,
            OwnerChat chat,
            Webhook webhook,
            Clock clock,
            Consumer<PhoneEvent> listener,
            Runnable requireUsableFiles) {
        ledger = new PaymentLedger(state);
        this.chat = chat;
        this.webhook = webhook;
        this.clock = clock;
        this.listener = listener;
        this.requireUsableFiles = requireUsableFiles;
    }

    /** For a task of the agent, which a decision wakes. */
    public PaymentGate gateFor(PayingTask task) {
        return new PaymentGate(task, this, true);
    }

    /** For a caller who must come back by themselves. */
    public PaymentGate gateForClient(PayingTask task) {
        return new PaymentGate(task, this, false);
    }

    public synchronized List<Approval> awaitingDecision() {
        ledger.reread();
        return all(State.ASKED)
                .map(checkout ->
                        message(checkout).setJpeg(ledger.picture(checkout)).build())
                .toList();
    }

    /** Oldest first. */
    public synchronized List<Approval> history() {
        ledger.reread();
        return ledger.checkouts().map(checkout -> message(checkout).build()).toList();
    }

    public synchronized Approval decide(String id, boolean approve) {
        ledger.reread();
        TaskCheckout checkout = all(State.ASKED)
                .filter(asked -> asked.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(
                        () -> new Problem(
                                "No payment with that id awaits a decision. It may have been decided, withdrawn or left for a day."));
        TaskCheckout decided = checkout.decidedByOwner(approve, clock.millis());
        ledger.put(decided, clock.millis());
        listener.accept(decision(decided));
        return message(decided).build();
    }

    /** The decisions that a task may yet act on. */
    public synchronized List<PhoneEvent> recentDecisions() {
        return ledger.checkouts()
                .filter(checkout -> checkout.isNewsAt(clock.millis()))
                .map(Approvals::decision)
                .toList();
    }

    public synchronized void grant(String jobKey, Optional<Money> upTo) {
        ledger.reread();
        ledger.grant(jobKey, upTo);
    }

    public synchronized Map<String, Money> grants() {
        ledger.reread();
        return ledger.grants();
    }

    /** Ends what the task has asked for or been allowed, so that nobody approves what nothing waits for. */
    public synchronized void endTask(String taskKey) {
        endedTasks.add(taskKey);
        ledger.reread();
        withdraw(taskKey);
    }

    /** Approves each payment whose code the owner has sent in their thread. */
    public synchronized void approveByCodesIn(View view) {
        try {
            all(State.ASKED)
                    .filter(asked -> ApprovalCodes.isSentIn(view, asked.code(), chat))
                    .forEach(asked -> decide(asked.id(), true));
        } catch (Problem ledgerFailed) {
            // A reading must not fail for this. The payment stays held, and the next reading tries again.
        }
    }

    /** A reply to a request that is no longer open does nothing. */
    public synchronized void decideByButton(PaymentReply reply) {
        all(State.ASKED)
                .filter(asked -> asked.code().equals(reply.code()))
                .findFirst()
                .ifPresent(asked -> decide(asked.id(), reply.approves()));
    }

    /** The view without any code that could still approve a payment. */
    public synchronized View maskCodesIn(View view) {
        return ApprovalCodes.masked(
                view, all(State.ASKED).map(TaskCheckout::code).toList());
    }

    /** A checkout that has begun does not outlast its success, its app or its session. */
    public synchronized void endCheckoutOf(PayingTask task) {
        of(task, State.APPROVED)
                .filter(checkout -> !checkout.pressed().isEmpty())
                .forEach(this::end);
    }

    /** A decision of the owner's stands. */
    synchronized void decideByClient(PayingTask task, String id, boolean approve) {
        of(task, State.ASKED)
                .filter(asked -> asked.id().equals(id))
                .findFirst()
                .map(asked -> asked.decidedByClient(approve, clock.millis()))
                .ifPresent(decided -> ledger.put(decided, clock.millis()));
    }

    /** Whether the task has lately asked about that control. A caller cannot take back its word that one pays. */
    synchronized boolean isAbout(PayingTask task, Charge charge) {
        return Stream.of(State.values())
                .flatMap(state -> of(task, state))
                .anyMatch(checkout -> checkout.first().key().equals(charge.key()));
    }

    synchronized boolean mayHavePaid(PayingTask task) {
        return Stream.of(State.APPROVED, State.ENDED)
                .flatMap(state -> of(task, state))
                .anyMatch(checkout -> !checkout.pressed().isEmpty());
    }

    /** What allows the charge, if anything does. */
    synchronized Optional<TaskCheckout> cover(PayingTask task, Charge charge) {
        boolean grantUsed = ledger.checkouts()
                .anyMatch(checkout -> checkout.task().key().equals(task.key())
                        && !checkout.pressed().isEmpty());
        Optional<Money> grant =
                Optional.ofNullable(ledger.grants().get(task.jobKey())).filter(any -> !grantUsed);
        return Stream.concat(
                        of(task, State.APPROVED),
                        grant.map(limit -> fresh(task, charge, State.APPROVED, grant)).stream())
                .filter(checkout -> checkout.covers(charge))
                .findFirst();
    }

    /** Outside the lock, since it asks the arm. */
    void requireUsableFiles() {
        requireUsableFiles.run();
    }

    /** Records the use before the touch, so that no crash lets it be made twice. False if nothing allows it. */
    synchronized boolean spend(PayingTask task, Charge charge) {
        if (endedTasks.contains(task.key())) {
            throw new Problem("This task has ended, so it may not pay.");
        }
        ledger.reread();
        Optional<TaskCheckout> cover = cover(task, charge);
        cover.ifPresent(checkout -> {
            ledger.put(checkout.usedFor(charge), clock.millis());
            if (checkout.grant().isPresent() && checkout.pressed().isEmpty()) {
                webhook.send("Paying under a grant", describe(checkout));
            }
        });
        return cover.isPresent();
    }

    /** Returns the id of the request, of which the owner is told once. */
    synchronized String ask(PayingTask task, Charge charge, View screen) {
        if (of(task, State.DENIED).findAny().isPresent()) {
            throw new Problem("The owner has denied this task's payment. Do not try to pay in another way.");
        }
        Optional<TaskCheckout> open = of(task, State.ASKED)
                .filter(asked -> asked.first().key().equals(charge.key())
                        && asked.first().amount().equals(charge.amount()))
                .findFirst();
        if (open.isPresent()) {
            return open.get().id();
        }
        withdraw(task.key());
        TaskCheckout checkout = fresh(task, charge, State.ASKED, Optional.empty());
        ledger.put(checkout, clock.millis());
        ledger.keepPicture(checkout, screen.getAnnotatedJpeg());
        webhook.ask(
                "Approval needed",
                "%s\nTo approve, %srun `physiclaw approve %s`."
                        .formatted(
                                describe(checkout),
                                chat.name().isPresent()
                                        ? "send the phone a message that says only %s, or ".formatted(checkout.code())
                                        : "",
                                checkout.id()),
                screen.getAnnotatedJpeg().toByteArray(),
                Stream.of(true, false)
                        .map(yes -> new PaymentReply(yes, checkout.code()).button())
                        .toList());
        return checkout.id();
    }

    private void withdraw(String taskKey) {
        Stream.concat(all(State.ASKED), all(State.APPROVED))
                .filter(checkout -> checkout.task().key().equals(taskKey))
                .toList()
                .forEach(this::end);
    }

    private void end(TaskCheckout checkout) {
        ledger.put(checkout.ended(clock.millis()), clock.millis());
    }

    private TaskCheckout fresh(PayingTask task, Charge charge, State state, Optional<Money> grant) {
        return new TaskCheckout(
                ApprovalCodes.random(ID_LENGTH),
                task,
                charge,
                ApprovalCodes.random(CODE_LENGTH),
                state,
                clock.millis(),
                grant,
                List.of(),
                false,
                TaskCheckout.Course.of(state, clock.millis()));
    }

    private String describe(TaskCheckout checkout) {
        return "%s, by %s, for the task: %s"
                .formatted(
                        checkout.first()
                                .amount()
                                .map(Money::toString)
                                .orElse("An amount that the camera could not read"),
                        checkout.first().control(),
                        taskOf(checkout));
    }

    private String taskOf(TaskCheckout checkout) {
        return (followsAPayment(checkout) ? "(may have paid once already) " : "") + descriptionOf(checkout);
    }

    /** A request that still waits also follows what its task has paid since it asked. */
    private boolean followsAPayment(TaskCheckout checkout) {
        return ledger.checkouts()
                .takeWhile(
                        other -> checkout.state() == State.ASKED || !other.id().equals(checkout.id()))
                .anyMatch(other -> other.task().key().equals(checkout.task().key())
                        && !other.pressed().isEmpty());
    }

    private static String descriptionOf(TaskCheckout checkout) {
        return Ascii.truncate(checkout.task().description().replaceAll("[\\p{C}\\s]+", " "), 200, "…");
    }

    private Approval.Builder message(TaskCheckout checkout) {
        return Approval.newBuilder()
                .setId(checkout.id())
                .setTask(taskOf(checkout))
                .setDescription(descriptionOf(checkout))
                .setMayHavePaid(followsAPayment(checkout))
                .setControl(checkout.first().control())
                .setAmount(checkout.first().amount().map(Money::toString).orElse(""))
                .setAskedEpochMs(checkout.course().askedMs())
                .setSettledEpochMs(checkout.settledMs(clock.millis()))
                .setPictureFile(ledger.findPicture(checkout).map(Path::toString).orElse(""))
                .setOutcome(checkout.outcome(clock.millis()))
                .setTaskId(checkout.task().key())
                .setGrant(checkout.grant().map(Money::toString).orElse(""));
    }

    private Stream<TaskCheckout> of(PayingTask task, State state) {
        return all(state).filter(checkout -> checkout.task().key().equals(task.key()));
    }

    private Stream<TaskCheckout> all(State state) {
        return ledger.checkouts().filter(checkout -> checkout.is(state, clock.millis()));
    }

    private static PhoneEvent decision(TaskCheckout checkout) {
        return PhoneEvent.newBuilder()
                .setDecision(PhoneEvent.Decision.newBuilder()
                        .setApprovalId(checkout.id())
                        .setTaskKey(checkout.task().key())
                        .setApproved(checkout.state() == State.APPROVED))
                .build();
    }
}
