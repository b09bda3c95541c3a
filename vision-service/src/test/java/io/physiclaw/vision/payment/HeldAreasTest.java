package io.physiclaw.vision.payment;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.money.Money;
import io.physiclaw.vision.payment.Checkout.Hold;
import io.physiclaw.vision.payment.Checkout.Trigger;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeldAreasTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Pay", "PAYNOW", "Pay with Visa •••• 4242", "PlaceOrder · $22.50", "Confirm & Pay", "Send $20",
                        "Top-up",
                "Confirm my reservation", "立即支付", "同意协议并支付", "立即購買", "Comprar ahora", "Fazer pedido",
                        "Valider et payer",
                "Zahlungspflichtig bestellen", "Оплатить", "注文を確定する", "결제하기", "ادفع الآن", "भुगतान करें", "Bayar",
                "Odeme yap", "Đt hàng"
            })
    void wordsThatPayAreHeldOnAnyScreenAsFarAsTheirButtonMightReach(String label) {
        Mockup screen = new Mockup().text(0.5, 0.7, label);

        assertThat(screen.holds(0.5, 0.7)).isTrue();
        assertThat(screen.holds(0.04, 0.73)).isTrue();
        assertThat(screen.holds(0.5, 0.5)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"OK", "Continue", "确定", "Get tickets", "Start my membership", "Megrendelem", "Done", ""})
    void anyOtherButtonIsHeldUnderATotalAndNowhereElse(String label) {
        assertThat(Mockup.withTotal("$20.00").button(0.05, 0.95, 0.6, label).holds(0.07, 0.62))
                .isTrue();
        assertThat(Mockup.withTotal("$20.00").text(0.5, 0.9, label).holds(0.2, 0.92))
                .isTrue();
        assertThat(Mockup.withTotal("3 steps").button(0.05, 0.95, 0.6, label).holds(0.5, 0.6))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cancel",
                "My orders",
                "Add to cart",
                "Continue shopping",
                "Empty cart",
                "签到",
                "取消支付",
                "去结算",
                "Abbrechen"
            })
    void whatIsPlainlyHarmlessPassesBesideAControlThatPays(String label) {
        Mockup screen = Mockup.withTotal("$20.00").text(0.25, 0.9, label).text(0.75, 0.9, "Pay");

        assertThat(screen.holds(0.25, 0.9)).isFalse();
        assertThat(screen.holds(0.95, 0.9)).isTrue();
    }

    @Test
    void aBarePriceAnIconAndAGoKeyAreHeldOnABill() {
        Mockup typing = Mockup.withTotal("$20.00").letterKeys().icon(0.92, 0.085, "check");

        assertThat(Mockup.withTotal("$20.00").text(0.5, 0.6, "$20.00").holds(0.2, 0.6))
                .isTrue();
        assertThat(typing.holds(0.92, 0.085)).isTrue();
        assertThat(typing.holds(0.88, 0.92)).isTrue();
        assertThat(typing.holds(0.5, 0.75)).isFalse();
    }

    @Test
    void aBillInAScriptThatCannotBeReadIsKnownByItsSum() {
        Mockup screen =
                new Mockup().text(0.9, 0.3, "8,520").text(0.92, 0.34, "300").text(0.9, 0.38, "8,820");

        assertThat(screen.holdAt(0.5, 0.6).orElseThrow().amount()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "12 500, true",
        "1 200 000.50, true",
        "612 345 678, false",
        "192.168.100.200, false",
        "14.03.2026, false"
    })
    void onlyANumberThatIsWrittenLikeMoneyRaisesTheStakes(String number, boolean held) {
        assertThat(new Mockup()
                        .text(0.5, 0.4, number)
                        .button(0.1, 0.9, 0.9, "Get started")
                        .holds(0.5, 0.9))
                .isEqualTo(held);
    }

    @Test
    void aShopCanBeBrowsed() {
        Mockup shop = new Mockup().title("Search").icon(0.92, 0.085, "cart");
        for (int row = 0; row < 7; row++) {
            double y = 0.2 + 0.1 * row;
            shop.text(0.2, y, "Book light").text(0.15, y + 0.03, "$1" + row + ".99");
            shop.paleButton(0.75, 0.95, y, row % 2 == 0 ? "Add" : "Kosárba");
        }
        shop.text(0.17, 0.95, "Hem").text(0.5, 0.95, "Utforska").text(0.83, 0.95, "Konto");

        assertThat(shop.checkout().holds()).isEmpty();
        assertThat(shop.letterKeys().checkout().holds()).isEmpty();
        assertThat(shop.paleButton(0.5, 0.7, 0.2, "$4.99").holdAt(0.6, 0.2).flatMap(Hold::amount))
                .contains(Money.parse("$4.99"));
    }

    @Test
    void wordsOfPayingInASentenceOrAnAppsNameAreNoControl() {
        Mockup feed = new Mockup()
                .startingAt(0.05, 0.2, "I can pay $20 back later")
                .text(0.5, 0.4, "Buy less and live more, says")
                .text(0.5, 0.425, "the minister")
                .button(0.1, 0.9, 0.15, "Check out our guide");

        assertThat(feed.checkout().holds()).isEmpty();
        assertThat(new Mockup().text(0.5, 0.5, "Google Pay").holds(0.5, 0.5)).isTrue();
        assertThat(new Mockup().app(0.5, 0.5, "Google Pay").checkout().holds()).isEmpty();
    }

    @Test
    void aListsFiltersAndTheTextBesideItsPicturesPass() {
        Mockup list = new Mockup()
                .button(0.05, 0.45, 0.17, "Dates")
                .startingAt(0.3, 0.4, "Pine cabin")
                .startingAt(0.3, 0.43, "From $72")
                .startingAt(0.3, 0.9, "Juniper lodge by a lake");

        assertThat(list.checkout().holds()).isEmpty();
        assertThat(list.button(0.05, 0.45, 0.6, "Foglalás").holds(0.2, 0.6)).isTrue();
    }

    @Test
    void anItemOfAListThatHappensToStandInTheMiddlePasses() {
        Mockup list = new Mockup()
                .startingAt(0.42, 0.3, "What needs to be done?")
                .startingAt(0.42, 0.34, "Buy milk")
                .startingAt(0.42, 0.38, "Call Bo");
        Mockup choices = new Mockup()
                .text(0.5, 0.3, "Buy milk")
                .text(0.5, 0.34, "Not this")
                .text(0.5, 0.38, "Show all");

        assertThat(list.checkout().holds()).isEmpty();
        assertThat(choices.holds(0.5, 0.3)).isTrue();
    }

    @Test
    void aQuestionAboutAPriceIsABillInAnyLanguage() {
        Mockup alert = new Mockup()
                .text(0.5, 0.45, "Megveszed a csomagot ennyiért: 0,99 €?")
                .text(0.3, 0.53, "Mégsem")
                .text(0.7, 0.53, "Megveszem");

        assertThat(alert.holds(0.7, 0.53)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"•••• 4242, true", "4242 4242 4242 4242, true", "138****4242, false"})
    void aCardsNumberShowsAWayOfPaying(String number, boolean held) {
        assertThat(new Mockup()
                        .text(0.3, 0.4, number)
                        .button(0.1, 0.9, 0.9, "Megrendelem")
                        .holds(0.5, 0.9))
                .isEqualTo(held);
    }

    @ParameterizedTest
    @CsvSource({"$48.00, true", "Card number, true", "Seven jars of jam for $48 in all, false"})
    void aSumInASentenceDoesNotSlowTyping(String text, boolean sells) {
        assertThat(new Mockup()
                        .startingAt(0.05, 0.3, text)
                        .letterKeys()
                        .checkout()
                        .sells())
                .isEqualTo(sells);
    }

    @Test
    void aCountDoesNotMakeAHarmlessButtonUnknown() {
        assertThat(Mockup.withTotal("$20.00")
                        .button(0.05, 0.95, 0.9, "Cart (2)")
                        .holds(0.2, 0.9))
                .isFalse();
    }

    @Test
    void aCartsButtonPassesUntilAWayOfPayingIsChosen() {
        Mockup cart = new Mockup()
                .title("Cart")
                .paleButton(0.8, 0.9, 0.3, "+")
                .text(0.2, 0.9, "Total $22.00")
                .button(0.5, 0.95, 0.9, "Checkout");

        assertThat(cart.checkout().holds()).isEmpty();
        assertThat(cart.text(0.2, 0.7, "Visa 4242").holds(0.7, 0.9)).isTrue();
        assertThat(cart.holds(0.85, 0.3)).isFalse();
    }

    @Test
    void aButtonsSecondLineIsPartOfItButItsOtherHalfIsNot() {
        Mockup twoLines = new Mockup()
                .button(0.1, 0.9, 0.9, "")
                .text(0.5, 0.888, "Buy now")
                .text(0.5, 0.912, "Cancel anytime");
        Mockup halves =
                new Mockup().button(0.3, 0.98, 0.9, "").text(0.45, 0.9, "加入购物车").text(0.8, 0.9, "立即购买");

        assertThat(twoLines.holds(0.5, 0.912)).isTrue();
        assertThat(halves.holds(0.45, 0.9)).isFalse();
        assertThat(halves.holds(0.95, 0.9)).isTrue();
    }

    @Test
    void aSliderIsHeldFromItsThumbAndAnUpwardOneEverywhere() {
        assertThat(new Mockup().paleButton(0.2, 0.95, 0.9, "Slide to pay").holds(0.1, 0.9))
                .isTrue();
        assertThat(Mockup.withTotal("$5")
                        .text(0.5, 0.9, "Swipe up to submit")
                        .checkout()
                        .holds())
                .anyMatch(hold ->
                        hold.trigger() == Trigger.UPWARD_SWIPE && hold.box().area() == 1);
    }

    @ParameterizedTest
    @CsvSource({
        "请输入支付密码, '', true, true",
        "Enter PIN, $5, true, true",
        "Enter verification code, $5, true, false",
        "Enter PIN, '', false, false"
    })
    void theKeysOfAPaymentsCodeAreHeld(String prompt, String amount, boolean held, boolean takesPin) {
        Mockup screen =
                new Mockup().text(0.5, 0.3, prompt).text(0.5, 0.4, amount).numberPad();

        assertThat(screen.holdAt(0.5, 0.7).map(Hold::trigger))
                .isEqualTo(Optional.of(Trigger.CODE_KEY).filter(any -> held));
        assertThat(screen.checkout().asksForPin()).isEqualTo(takesPin);
    }

    @Test
    void inAChatAnAmountCanBeReportedButAnInvoiceIsHeld() {
        Mockup chat = new Mockup()
                .text(0.3, 0.6, "Paid. Total $4.50")
                .text(0.9, 0.6, "Send")
                .letterKeys();

        assertThat(chat.holds(0.9, 0.6)).isTrue();
        assertThat(chat.asChat().checkout().holds()).isEmpty();
        assertThat(chat.button(0.05, 0.6, 0.3, "Pay $9.00").holds(0.1, 0.3)).isTrue();
    }

    @Test
    void aReceiptCanBeLeft() {
        Mockup receipt =
                Mockup.withTotal("$5").text(0.5, 0.2, "Payment successful").button(0.1, 0.9, 0.9, "OK");

        assertThat(receipt.checkout().reportsSuccess()).isTrue();
        assertThat(receipt.checkout().holds()).isEmpty();
    }
}
