package io.physiclaw.orchestrator.payment;

import static io.physiclaw.orchestrator.screen.Views.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.screen.OwnersThread;
import io.physiclaw.orchestrator.screen.Views;
import io.physiclaw.orchestrator.touch.Purpose;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApprovalsTest {
    private static final Task LUNCH = new Task("run 1", "lunch", "Order lunch");
    private static final Touch TAP = Touch.unaimed(new Gesture.Tap(new ScreenPoint(0.5, 0.9)));
    private static final Touch PIN_DIGIT = TAP.as(new Purpose.Secret(OwnerSecret.Kind.PAYMENT_PIN, () -> {}));
    private static final View PIN_PAD = Views.withKeypad(Views.of(at(0.5, 0.3, "请输入支付密码")), "123456789 0 ");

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
                new OwnersThread(Optional.of("Owner")),
                new Webhook(webhook),
                Clock.fixed(Instant.EPOCH.plus(time), ZoneOffset.UTC),
                events::add);
    }

    private boolean admits(Task task, String total, String control) {
        PaymentGate gate = approvals.gateFor(task);
        try {
            gate.admit(TAP, () -> Views.of(at(0.5, 0.6, "Total " + total), at(0.5, 0.9, control)));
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
        "run 1, Y22, Place order, 0",
        "run 1, ¥22, Transfer, 0",
        "run 1, ¥22, Place order, 15"
    })
    void anApprovalIsForOneTaskAmountControlAndQuarterHour(String task, String total, String control, int minutes) {
        askAndDecide(true);
        restartAfter(Duration.ofMinutes(minutes));

        assertThat(admits(new Task(task, "", ""), total, control)).isFalse();
    }

    @Test
    void aCheckoutEndsWhenItsAppIsLeft() {
        approvals.grant("lunch", Optional.of(Money.parse("¥50")));
        assertThat(admits(LUNCH, "¥48", "Place order")).isTrue();

        approvals.gateFor(LUNCH).admit(TAP.as(new Purpose.Navigation()), Views::of);

        assertThat(admits(LUNCH, "¥45", "Pay now")).isFalse();
    }

    @Test
    void aMisreadControlIsNotPressedAgain() {
        approvals.grant("lunch", Optional.of(Money.parse("¥50")));

        assertThat(admits(LUNCH, "¥48", "Pay with Visa")).isTrue();
        assertThat(admits(LUNCH, "¥48", "Pay with Vlsa")).isFalse();
    }

    @Test
    void aControlThatOnlyTheAimingViewShowedIsGuarded() {
        assertThatThrownBy(() -> approvals
                        .gateFor(LUNCH)
                        .admit(
                                Touch.tap(TouchTarget.seenIn(
                                        Views.observed(Views.of(at(0.5, 0.9, "Pay now"))),
                                        TAP.target().box())),
                                Views::of))
                .hasMessageContaining("Approval needed");
    }

    @Test
    void thePinGoesNeitherIntoAFieldForAnotherCodeNorToADoubtfulAmount() {
        askAndDecide(true);
        assertThat(admits(LUNCH, "¥22", "Place order")).isTrue();
        View sms = Views.withKeypad(
                Views.of(at(0.5, 0.3, "Enter verification code"), at(0.5, 0.4, "¥22")), "123456789 0 ");
        PaymentGate gate = approvals.gateFor(LUNCH);

        assertThatThrownBy(() -> gate.admit(TAP, () -> sms)).hasMessageContaining("only the owner");
        assertThatThrownBy(() -> gate.admit(PIN_DIGIT, () -> sms)).hasMessageContaining("no keypad that asks");
        assertThatThrownBy(() -> gate.admit(
                        PIN_DIGIT, () -> Views.with(PIN_PAD, at(0.5, 0.36, "¥5000.00"), at(0.5, 0.4, "服务费 ¥5.00"))))
                .hasMessageContaining("Approval needed");
    }

    @Test
    void theAgentCannotGuessAtTheLockScreen() {
        View.Builder keypad = Views.withKeypad(Views.of(at(0.2, 0.96, "Emergency")), "123456789 0 ").toBuilder();
        keypad.getScreenBuilder().getLockBuilder().setHasKeypad(true);
        View lock = keypad.build();

        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> lock))
                .hasMessageContaining("unlock_phone");
    }

    @Test
    void aDeniedTaskDoesNotAskAgain() {
        askAndDecide(false);

        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> Views.of(at(0.5, 0.9, "Buy now"))))
                .hasMessageContaining("denied");
        assertThat(approvals.awaitingDecision()).isEmpty();
        assertThat(state.resolve("approvals")).isEmptyDirectory();
    }

    @Test
    void aGrantCoversOneReadableCheckoutForEachRunOfItsJob() {
        approvals.grant("lunch", Optional.of(Money.parse("30元")));

        assertThat(admits(new Task("other", "dinner", ""), "¥22", "Pay")).isFalse();
        assertThat(Stream.of("¥30.01", "$5", "Y22")).noneMatch(total -> admits(LUNCH, total, "Pay"));
        assertThat(admits(LUNCH, "¥22", "Buy now")).isTrue();
        assertThat(admits(LUNCH, "¥30", "Pay")).isTrue();
        approvals.endCheckoutOf(LUNCH);
        assertThat(admits(LUNCH, "¥5", "Place order")).isFalse();
        assertThat(admits(new Task("run 2", "lunch", ""), "¥22", "Pay")).isTrue();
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

        assertThatThrownBy(() -> approvals.gateFor(LUNCH).admit(TAP, () -> Views.of(at(0.5, 0.9, "Pay"))))
                .hasMessageContaining("payments.json");
        assertThat(state.resolve("payments.json")).hasContent("{");
    }
}
