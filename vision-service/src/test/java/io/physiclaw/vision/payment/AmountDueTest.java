package io.physiclaw.vision.payment;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.money.Money;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountDueTest {
    private static Optional<String> amountOf(Mockup screen) {
        return screen.button(0.05, 0.95, 0.9, "Pay")
                .holdAt(0.5, 0.9)
                .orElseThrow()
                .amount()
                .map(Money::toString);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            nullValues = "none",
            value = {
                "Subtotal|$25.00|Total|$22.50|$22.50",
                "商品总价|¥2.00|实付|¥1.40|¥1.40",
                "Balance|$900.00|Amount|$20.00|$20.00",
                "Versand|3,00 €|Gesamtsumme|1.299,50 €|€1299.50",
                "Delivery|$3.00|Total|$1,29|none",
                "Delivery|$3.00|Total|$499|none",
                "Delivery amount|$5|Total|S220|none",
                "Delivery|$3.00|Total|$20.00 or €18.00|none",
                "Total|$20.00|Total due|$25.00|none",
                "Amount|$100.00|With charges|$102.00|none",
                "Amount|mBTC 1.00|About|€6.51|none",
                "Shirt|$3.00|Shoes|$30.00|none",
                "Delivery|later|Subtotal|$30.00|none"
            })
    void theAmountIsRightOrEmpty(String name, String sum, String lastName, String lastSum, String amount) {
        assertThat(amountOf(new Mockup().line(0.4, name, sum).line(0.5, lastName, lastSum)))
                .isEqualTo(Optional.ofNullable(amount));
    }

    @Test
    void anAmountThatMayBeCutIsEmpty() {
        assertThat(amountOf(new Mockup().text(0.4, 0.3, "$1"))).contains("$1.00");
        assertThat(amountOf(new Mockup().text(0.4, 0.3, "$1").text(0.47, 0.3, ",299")))
                .isEmpty();
        assertThat(amountOf(new Mockup().text(0.97, 0.3, "$12"))).isEmpty();
    }

    @Test
    void aButtonThatDisagreesWithTheTotalHasNoAmount() {
        assertThat(Mockup.withTotal("$22.50")
                        .text(0.5, 0.9, "Pay $2.00")
                        .holdAt(0.5, 0.9)
                        .orElseThrow()
                        .amount())
                .isEmpty();
    }
}
