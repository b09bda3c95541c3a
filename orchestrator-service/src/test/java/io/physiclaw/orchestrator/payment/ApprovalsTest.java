package io.physiclaw.orchestrator.payment;

import static io.physiclaw.orchestrator.phone.Views.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.money.Money;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.orchestrator.phone.Speed;
import io.physiclaw.orchestrator.phone.SwipeSize;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.Approval.Outcome;
import io.physiclaw.proto.tools.PhoneEvent;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.View;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApprovalsTest {
    private static final PayingTask LUNCH = new PayingTask("run 1", "lunch", "Order lunch");
    private static final Touch TAP = Touch.unaimed(new Gesture.Tap(new ScreenPoint(0.5, 0.9)));
    private static final Touch PIN_DIGIT = TAP.as(new TouchPurpose.Secret(OwnerSecret.Kind.PAYMENT_PIN, () -> {}));
    private static final View PIN_PAD = Checkouts.keypad(false, true);

    @TempDir
    private Path state;

    private final List<PhoneEvent> events = new ArrayList<>();
    private Optional<URI> webhook = Optional.empty();
    private Approvals approvals;

    @BeforeEach
    void start() {
        restartAfter(Duration.ZERO);
    }

    private void restartAfter(Duration time) {
        approvals = new Approvals(
                state,
                new OwnerChat(() -> Optional.of("Owner")),
                new Webhook(webhook),
                Clock.fixed(Instant.EPOCH.plus(time), ZoneOffset.UTC),
                events::add,
                () -> {});
    }

    private boolean admits(PayingTask task, String total, String control) {
        PaymentGate gate = approvals.gateFor(task);
        try {
            gate.admit(TAP, () -> Checkouts.button(control, total));
            return true;
        } catch (Problem refused) {
            assertThat(refused)
                    .hasMessageContaining("Approval needed")
                    .hasMessageContaining(gate.asked().orElseThrow());
            return false;
        }
    }

    private void askAndDecide(boolean approve) {
        assertThat(admits(LUNCH, "¥22", "Place order")).isFalse();
        approvals.decide(approvals.awaitingDecision().get(0).getId(), approve);
    }

    @Test
    void anApprovalCoversEachControlOfOneCheckoutOnceAcrossRestarts() {
        askAndDecide(true);
        assertThat(events)
                .singleElement()
                .matches(event -> event.getDecision().getTaskKey().equals("run 1"));

        assertThat(admits(LUNCH, "¥22", "Place order")).isTrue();
        restartAfter(Duration.ofMinutes(14));
        assertThat(admits(LUNCH, "¥22", "Pay now")).isTrue();
        assertThat(admits(LUNCH, "¥22", "PlaceOrder")).isFalse();
        assertThat(approvals.awaitingDecision().get(0).getTask()).contains("paid once already");
    }

    @Test
    void thePinEndsACheckoutAndStartsNone() {
        askAndDecide(true);
        assertThat(admits(LUNCH, "¥22", "Place order")).isTrue();
        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> PIN_PAD))
                .hasMessageContaining("enter_payment_pin");

        approvals.gateFor(LUNCH).admit(PIN_DIGIT, () -> PIN_PAD);

        assertThat(admits(LUNCH, "¥22", "Pay now")).isFalse();
        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(PIN_DIGIT, () -> PIN_PAD))
                .hasMessageContaining("Approval needed");
    }

    @ParameterizedTest
    @CsvSource({
        "run 2, ¥22, Place order, 0",
        "run 1, ¥21, Place order, 0",
        "run 1, $22, Place order, 0",
        "run 1, ?, Place order, 0",
        "run 1, ¥22, Transfer, 0",
        "run 1, ¥22, Place order, 15"
    })
    void anApprovalIsForOneTaskAmountControlAndQuarterHour(String task, String total, String control, int minutes) {
        askAndDecide(true);
        restartAfter(Duration.ofMinutes(minutes));

        assertThat(admits(new PayingTask(task, "", ""), total, control)).isFalse();
    }

    @Test
    void aCheckoutEndsWhenItsAppIsLeft() {
        approvals.grant("lunch", Optional.of(Money.parse("¥50")));
        assertThat(admits(LUNCH, "¥48", "Place order")).isTrue();

        approvals.gateFor(LUNCH).admit(TAP.as(new TouchPurpose.Navigation()), Views::of);

        assertThat(admits(LUNCH, "¥45", "Pay now")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"Pay with Visa, Pay with Vlsa", "Pay with Visa, ''", "'', Pay with Visa"})
    void aMisreadControlIsNotPressedAgain(String firstReading, String secondReading) {
        approvals.grant("lunch", Optional.of(Money.parse("¥50")));

        assertThat(admits(LUNCH, "¥48", firstReading)).isTrue();
        assertThat(admits(LUNCH, "¥48", secondReading)).isFalse();
    }

    @Test
    void aControlThatOnlyTheAimingViewShowedIsGuarded() {
        assertThatThrownBy(() -> approvals
                        .gateFor(LUNCH)
                        .admit(
                                Touch.tap(TouchTarget.seenIn(
                                        Views.observed(Checkouts.button("Pay now", "")),
                                        TAP.target().box())),
                                Views::of))
                .hasMessageContaining("Approval needed");
    }

    @Test
    void thePinGoesNeitherIntoAFieldForAnotherCodeNorToADoubtfulAmount() {
        askAndDecide(true);
        assertThat(admits(LUNCH, "¥22", "Place order")).isTrue();
        View sms = Checkouts.keypad(false, false);
        PaymentGate gate = approvals.gateFor(LUNCH);

        assertThatThrownBy(() -> gate.admit(TAP, () -> sms)).hasMessageContaining("only the owner");
        assertThatThrownBy(() -> gate.admit(PIN_DIGIT, () -> sms)).hasMessageContaining("no keypad that asks");
        assertThatThrownBy(() -> gate.admit(PIN_DIGIT, () -> Checkouts.keypad(true, true)))
                .hasMessageContaining("Approval needed");
    }

    @Test
    void theAgentCannotGuessAtTheLockScreen() {
        View.Builder lock = View.newBuilder();
        lock.getScreenBuilder().getLockBuilder().setHasKeypad(true);

        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, lock::build))
                .hasMessageContaining("unlock_phone");
    }

    @Test
    void aClientsUserApprovesTheControlAndAmountThatTheySawButNotThePin() {
        PaymentGate gate = approvals.gateForClient(LUNCH);
        assertThatThrownBy(() -> gate.admit(TAP, () -> Checkouts.button("Pay\"\nFree", "¥22")))
                .hasMessageContaining("physiclaw approve");
        PaymentGate.Question question = gate.question().orElseThrow();
        assertThat(question.text()).contains("\"Pay Free\"", "¥22.00");

        approvals.gateForClient(new PayingTask("another", "", "")).answer(question.id(), true);
        assertThat(approvals.awaitingDecision()).hasSize(1);
        gate.answer(question.id(), true);

        assertThat(admits(LUNCH, "¥22", "Pay Free")).isTrue();
        PaymentGate next = approvals.gateForClient(LUNCH);
        assertThatThrownBy(() -> next.admit(PIN_DIGIT, () -> PIN_PAD)).hasMessageContaining("Approval needed");
        assertThat(next.question()).isEmpty();
    }

    @Test
    void aCallThatHasTouchedAsksNoQuestionSinceItCannotBeMadeAgain() {
        PaymentGate gate = approvals.gateForClient(LUNCH);
        gate.admit(TAP, Views::of);

        assertThatThrownBy(() -> gate.admit(TAP, () -> Checkouts.button("Pay", "¥22")))
                .hasMessageContaining("Approval needed");
        assertThat(gate.question()).isEmpty();
    }

    @Test
    void aCallerCanAddAHoldAndCannotTakeItBack() {
        View unheld = Views.of(at(0.5, 0.9, "Onward"));
        approvals.gateFor(LUNCH).admit(TAP, () -> unheld);

        for (Touch touch : List.of(TAP.as(new TouchPurpose.Payment()), TAP)) {
            assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(touch, () -> unheld))
                    .hasMessageContaining("Approval needed");
        }
        approvals.decide(approvals.awaitingDecision().get(0).getId(), true);
        approvals.gateFor(LUNCH).admit(TAP, () -> unheld);
    }

    @Test
    void aDeclaredPaymentIsNotMadeAgainOnceTheGuardSeesItToo() {
        approvals.grant("lunch", Optional.of(Money.parse("¥50")));
        View.Builder unheld = Views.of(at(0.5, 0.9, "Onward")).toBuilder();
        unheld.getScreenBuilder()
                .getCheckoutBuilder()
                .getAmountBuilder()
                .setCurrency("¥")
                .setCents(4800);

        approvals.gateFor(LUNCH).admit(TAP.as(new TouchPurpose.Payment()), unheld::build);

        assertThat(admits(LUNCH, "¥48", "Onward")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"RIGHT, L, true", "DOWN, S, true", "UP, L, false"})
    void aSwipeFromAButtonIsHeldUnlessItScrolls(Direction direction, SwipeSize size, boolean held) {
        var swipe = Gesture.Swipe.from(new ScreenPoint(0.2, 0.9), direction, size, Speed.SLOW);

        assertThat(Charge.of(swipe, Checkouts.button("Pay", "").getScreen()).isPresent())
                .isEqualTo(held);
        assertThat(Charge.of(swipe.grabbing(), Checkouts.button("Pay", "").getScreen()))
                .isPresent();
    }

    @Test
    void theFirstReleasesLedgerStillOpens() throws Exception {
        Files.writeString(state.resolve("payments.json"), """
                {"version": 1, "grants": {"dinner": {"currency": "inr", "cents": 5000}}, "checkouts": [
                 {"id": "ACEFH", "task": {"key": "run 1", "jobKey": "lunch", "description": "Order lunch"},
                  "first": {"control": "\\"place order\\"", "key": "placeorder",
                            "amount": {"currency": "¥", "cents": 2200}, "priced": true},
                  "code": "ACEFHKMN", "state": "APPROVED", "sinceMs": 0, "grant": null, "pressed": []}]}""");
        restartAfter(Duration.ZERO);

        assertThat(admits(LUNCH, "¥22", "Place order")).isTrue();
        assertThat(admits(new PayingTask("run 2", "dinner", ""), "₹50", "Pay")).isTrue();
    }

    @Test
    void theFirstVersionsLedgerOpensWithItsHistoryAndItsOpenRequest() throws Exception {
        Function<List<String>, String> checkout = fields -> """
                {"id": "%s", "task": {"key": "%1$s", "jobKey": "", "description": "Order lunch"},
                 "first": {"control": "Pay", "key": "pay", "amount": {"currency": "¥", "cents": 2200}, "priced": true},
                 "code": "ACEFHKMN", "state": "%s", "sinceMs": 0, "grant": null, "pressed": %s}""".formatted(fields.toArray());
        Files.writeString(
                state.resolve("payments.json"),
                "{\"version\": 1, \"grants\": {}, \"checkouts\": [%s, %s, %s]}"
                        .formatted(
                                checkout.apply(List.of("A", "ENDED", "[\"pay\"]")),
                                checkout.apply(List.of("C", "DENIED", "[]")),
                                checkout.apply(List.of("E", "ASKED", "[]"))));
        restartAfter(Duration.ofHours(1));

        approvals.decide("E", true);

        assertThat(approvals.history())
                .map(Approval::getOutcome)
                .containsExactly(Outcome.USED, Outcome.DENIED, Outcome.APPROVED);
    }

    @Test
    void aDeniedTaskDoesNotAskAgain() {
        askAndDecide(false);

        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> Checkouts.button("Buy now", "")))
                .hasMessageContaining("denied");
        assertThat(approvals.awaitingDecision()).isEmpty();
        assertThat(state.resolve("approvals")).isEmptyDirectory();
    }

    @Test
    void aGrantCoversOneReadableCheckoutForEachRunOfItsJob() {
        approvals.grant("lunch", Optional.of(Money.parse("30元")));

        assertThat(admits(new PayingTask("other", "dinner", ""), "¥22", "Pay")).isFalse();
        assertThat(Stream.of("¥30.01", "$5", "?")).noneMatch(total -> admits(LUNCH, total, "Pay"));
        assertThat(admits(LUNCH, "¥22", "Buy now")).isTrue();
        assertThat(admits(LUNCH, "¥30", "Pay")).isTrue();
        approvals.endCheckoutOf(LUNCH);
        assertThat(admits(LUNCH, "¥5", "Place order")).isFalse();
        assertThat(admits(new PayingTask("run 2", "lunch", ""), "¥22", "Pay")).isTrue();
    }

    @Test
    void theNotificationsCodeApprovesOnlyFromTheOwnersSideOfTheirThread() throws Exception {
        var notification = new CompletableFuture<String>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/topic", exchange -> {
            notification.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(200, -1);
        });
        server.start();
        webhook = Optional.of(URI.create(
                "http://127.0.0.1:%d/topic".formatted(server.getAddress().getPort())));
        restartAfter(Duration.ZERO);
        assertThat(admits(LUNCH, "¥22", "Pay")).isFalse();
        String code = notification.get(1, TimeUnit.MINUTES).replaceAll("(?s).*says only (\\w+).*", "$1");
        server.stop(0);

        View misread = Views.thread("Owner", "0" + code.substring(1), true);
        View.Builder everywhere = Views.thread(code, "Send " + code, true).toBuilder();
        everywhere.getScreenBuilder().addControlsBuilder().setLabel(code);
        everywhere.getScreenBuilder().getThreadBuilder().getComposerBuilder().setDraft(code);
        everywhere.getScreenBuilder().getKeyboardBuilder().putKeys("q", Point.getDefaultInstance());
        List<View> approvingNothing = List.of(
                Views.thread("Family", code, true),
                Views.thread("Owner", code, false),
                Views.of(at(0.5, 0.09, "Owner"), at(0.15, 0.5, code)),
                misread,
                everywhere.build());
        approvingNothing.forEach(approvals::approveByCodesIn);

        assertThat(notification.get()).contains("¥22.00", "Order lunch");
        assertThat(events).isEmpty();
        assertThat(approvingNothing)
                .allSatisfy(view -> assertThat(approvals.maskCodesIn(view).toString())
                        .contains("[approval code]")
                        .doesNotContain(code.substring(1), "picture"));
        View harmless = Views.thread("Owner", "Is it paid yet?", true);
        assertThat(approvals.maskCodesIn(harmless)).isEqualTo(harmless);
        approvals.approveByCodesIn(Views.thread("Owner", code.toLowerCase(Locale.ROOT), true));
        assertThat(admits(LUNCH, "¥22", "Pay")).isTrue();
    }

    @Test
    void aDamagedLedgerAllowsNothingAndIsKept() throws Exception {
        Files.writeString(state.resolve("payments.json"), "{");
        restartAfter(Duration.ZERO);

        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> Checkouts.button("Pay", "")))
                .hasMessageContaining("payments.json");
        assertThat(state.resolve("payments.json")).hasContent("{");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\": 3, \"check", "{\"version\": 99}"})
    void aLedgerThatIsDamagedInUseIsNamedAndHoldsEvenWhatWasApprovedUntilItIsRestored(String damaged) throws Exception {
        askAndDecide(true);
        Path file = state.resolve("payments.json");
        String whole = Files.readString(file);
        Files.writeString(file, damaged);

        assertThatThrownBy(approvals::awaitingDecision).hasMessageContaining("payments.json");
        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> Checkouts.button("Place order", "¥22")))
                .hasMessageContaining("payments.json");
        assertThat(file).hasContent(damaged);

        Files.writeString(file, whole);
        assertThat(admits(LUNCH, "¥22", "Place order")).isTrue();
    }

    @Test
    void theHistorySaysWhatCameOfEachRequest() {
        List<PayingTask> tasks = IntStream.range(0, 6)
                .mapToObj(number -> new PayingTask("run " + number, "", ""))
                .toList();
        tasks.forEach(task -> admits(task, "¥22", "Pay"));
        List<String> ids = approvals.history().stream().map(Approval::getId).toList();
        restartAfter(Duration.ofMinutes(1));
        Stream.of(0, 1, 2).forEach(index -> approvals.decide(ids.get(index), true));
        approvals.decide(ids.get(3), false);
        assertThat(admits(tasks.get(0), "¥22", "Pay")).isTrue();
        Stream.of(0, 2, 3, 4)
                .forEach(index -> approvals.endTask(tasks.get(index).key()));

        assertThat(approvals.history())
                .map(Approval::getOutcome)
                .containsExactly(
                        Outcome.USED,
                        Outcome.APPROVED,
                        Outcome.UNUSED,
                        Outcome.DENIED,
                        Outcome.WITHDRAWN,
                        Outcome.WAITING);
        assertThat(approvals.history()).map(Approval::getAskedEpochMs).containsOnly(0L);
        assertThat(approvals.history().get(0).getSettledEpochMs()).isEqualTo(60_000);
        assertThatThrownBy(() -> approvals.decide(ids.get(4), true)).hasMessageContaining("withdrawn");
        assertThatThrownBy(() -> approvals.gateFor(tasks.get(2)).admit(TAP, () -> Checkouts.button("Pay", "¥22")))
                .hasMessageContaining("has ended");

        restartAfter(Duration.ofHours(2));
        assertThat(approvals.recentDecisions())
                .map(event -> event.getDecision().getApprovalId())
                .containsExactly(ids.get(1), ids.get(3));
        restartAfter(Duration.ofDays(2));
        assertThat(approvals.history().get(1).getOutcome()).isEqualTo(Outcome.UNUSED);
        assertThat(approvals.history().get(5).getOutcome()).isEqualTo(Outcome.EXPIRED);
    }
}
