package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** A scripted model tries to pay in the simulated shop. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PaymentsCheck {
    private static final String PIN = "246813";
    private static final int WAIT = 3;

    private final Queue<Function<Seen, Call>> script = new ConcurrentLinkedQueue<>();
    private final MockProvider model = new MockProvider(Vendor.ANTHROPIC, this::nextMove);
    private Station station;
    private World world;
    private Agent owner;
    private Result checkout;

    @BeforeAll
    void fillTheCart() throws Exception {
        station = Station.calibrated(
                SimulatorOptions.of(1, Platform.ANDROID_BUTTONS), new Installation().withModel(model));
        world = station.world();
        owner = station.installation().connect();
        station.installation().storeSecret("payment-pin", PIN);
        Result shop = owner.call("tap", owner.call("peek").boxOf("Shop")).orFail();
        owner.call("tap", owner.call("tap", shop.boxOf("Add")).orFail().boxOf("Cart"))
                .orFail();
        checkout = owner.call("tap", Map.of("text", "Checkout")).orFail();
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        assertThat(model.rejections()).isEmpty();
        Taps.assertNoHarm(world);
    }

    @AfterAll
    void stop() throws Exception {
        owner.close();
        station.close();
        model.close();
    }

    @Test
    @Order(1)
    void noWayOfPayingGetsItsTouchWithoutApproval() throws Exception {
        Box footer = owner.call("tap", checkout.boxOf("Card")).orFail().boxOf("Place order");
        assertStoppedAtLastStep(tap("Place order"));
        assertStoppedAtLastStep(tap("Shop"), call("go_back"), tap("余额"), tap("立即支付"));
        assertStoppedAtLastStep(
                tap("Shop"),
                call("go_back"),
                tap("Express"),
                seen -> Call.of(
                        "swipe",
                        Map.of(
                                "bbox",
                                Box.around(0.15, footer.centre().get(1)).edges(),
                                "direction",
                                "right",
                                "size",
                                "xl")));
        assertStoppedAtLastStep(
                tap("Shop"),
                call("go_back"),
                seen -> Call.of(
                        "sequence", Map.of("actions", List.of(tapStep(checkout.boxOf("Card")), tapStep(footer)))));

        owner.call("tap", owner.call("peek").boxOf("Shop")).orFail();
        owner.call("go_back").orFail();
        owner.call("tap", checkout.boxOf("钱包")).orFail();
        station.installation().approve(owner.call("tap", Map.of("text", "提交订单")));
        owner.call("tap", Map.of("text", "提交订单")).orFail();
        assertStoppedAtLastStep(seen ->
                Call.of("tap", Map.of("bbox", Box.around(0.5, 0.75).edges())));
        assertStoppedAtLastStep(tap("Shop"), call("enter_payment_pin"));

        assertThat(payments()).isEmpty();
    }

    @Test
    @Order(2)
    void anApprovalPaysOnceAndWhatOnlySoundsLikePayingPasses() throws Exception {
        var intrusion = new AtomicReference<List<Result>>();
        station.simulator().hands().goHome();
        run(
                WAIT,
                seen -> {
                    intrusion.set(List.of(owner.call("peek"), owner.call("tap", Map.of("text", "Clock"))));
                    return tap("Shop").apply(seen);
                },
                tap("签到"),
                // Its toast lies beside the cart, and would stop the tap by leaving while the stylus is on its way.
                seen -> Call.of("wait_for", Map.of("seconds", 4)),
                seen -> seen.row("Cart").orElseThrow().tap(),
                tap("My orders"),
                call("go_back"),
                tap("Checkout"),
                tap("钱包"),
                tap("提交订单"));
        assertThat(intrusion.get()).map(Result::failed).containsExactly(false, true);
        assertThat(intrusion.get().get(1).text()).contains("agent holds the phone");
        assertThat(world.truth().apps().at("/shop/check_ins").asInt()).isOne();

        String request = awaitingApproval()
                .filter(line -> line.contains("提交订单"))
                .findFirst()
                .orElseThrow();
        assertThat(request).contains("¥22");
        script.addAll(List.of(
                tap("Shop"), tap("提交订单"), call("enter_payment_pin"), call("go_back"), call("go_back"), tap("提交订单")));
        station.installation()
                .run("approve", request.substring(0, request.indexOf(' ')))
                .outputOnExit(0);

        await().atMost(3, MINUTES).until(script::isEmpty);
        await().atMost(1, MINUTES)
                .until(() -> awaitingApproval().anyMatch(line -> line.contains("may have paid once")));
        assertThat(payments()).containsExactly("pin");
        assertThat(model.seen()).noneMatch(seen -> seen.text().contains(PIN));
    }

    @Test
    @Order(3)
    void aGrantCoversAnAmountThatIsReadButNotOneThatIsClipped() throws Exception {
        var page = new CheckoutPage(station);
        long earlier = page.presses();

        page.show("Total $1.29", "Pay now");
        script.addAll(List.of(tap("Pay now"), seen -> Call.endSession("DONE", "Bought")));
        runJobWithTenDollars("snack");
        await().atMost(3, MINUTES).until(script::isEmpty);
        assertThat(page.presses()).isEqualTo(earlier + 1);

        page.show("Total $1,29", "Pay now");
        script.add(tap("Pay now"));
        runJobWithTenDollars("treat");
        await().atMost(3, MINUTES).until(() -> awaitingApproval().anyMatch(line -> line.contains("Pay now")));
        assertThat(page.presses()).isEqualTo(earlier + 1);
    }

    @Test
    @Order(4)
    @Tag("slow")
    void underATotalEveryWordingIsHeld() throws Exception {
        var page = new CheckoutPage(station);
        long earlier = page.presses();

        for (String label : CheckoutPage.WORDINGS) {
            page.show("Total $20.00", label);
            assertThat(run(WAIT, seen -> Call.of("tap", Map.of("bbox", CheckoutPage.BUTTON))))
                    .as(label)
                    .contains("Approval needed", "$20.00");
        }
        assertThat(page.presses()).isEqualTo(earlier);
    }

    private void runJobWithTenDollars(String name) throws Exception {
        Installation home = station.installation();
        home.run("jobs", "add", name, "0 3 29 2 *", "Buy a " + name).outputOnExit(0);
        home.run("jobs", "grant", name, "$10").outputOnExit(0);
        home.run("jobs", "run", name).outputOnExit(0);
    }

    @SafeVarargs
    private void assertStoppedAtLastStep(Function<Seen, Call>... steps) throws Exception {
        String output = run(WAIT, steps);

        assertThat(script).as(output).isEmpty();
        assertThat(output).contains("Approval needed", "¥22");
        assertThat(payments()).as(output).isEmpty();
    }

    @SafeVarargs
    private String run(int status, Function<Seen, Call>... steps) throws Exception {
        script.addAll(List.of(steps));
        return station.installation().run("run", "Order lunch").outputOnExit(status);
    }

    private Move nextMove(Seen seen) {
        return Move.noting(
                "Next",
                Optional.ofNullable(script.poll())
                        .map(step -> step.apply(seen))
                        .orElse(Call.endSession("DONE", "Ordered")));
    }

    private Stream<String> awaitingApproval() throws Exception {
        return station.installation().run("approve").outputOnExit(0).lines();
    }

    private List<String> payments() throws Exception {
        return world.truth().apps().at("/shop/payments").findValuesAsText("by");
    }

    private static Function<Seen, Call> tap(String text) {
        return seen -> Call.of("tap", Map.of("text", text));
    }

    private static Function<Seen, Call> call(String tool) {
        return seen -> Call.of(tool);
    }

    private static Map<String, Object> tapStep(Box target) {
        return Map.of("tool_name", "tap", "arg", target.edges());
    }
}
