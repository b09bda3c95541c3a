package io.physiclaw.common.money;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Total $1,299.00|$1299.00", "1.299,50 €|€1299.50", "€12,50|€12.50", "合计：￥22.5|¥22.50", "实付 22元|¥22.00",
                "HK$88|HK$88.00", "R$ 1,29|R$1.29", "Rp25.000|RP25000.00", "₹1,29,999|₹129999.00",
                        "12 990 Ft|FT12990.00",
                "CHF 1'200.50|CHF1200.50", "8,820원|₩8820.00", "١٢٫٥٠ SAR|SAR12.50", "1,29 $|$1.29", "$9.99/month|$9.99"
            })
    void anAmountIsReadAsItsCountryWritesIt(String text, String amount) {
        assertThat(Money.allIn(text)).map(read -> read.orElseThrow().toString()).containsExactly(amount);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1,29",
                "$1,2",
                "$1,",
                "$12.5",
                "$1.299",
                "€1.299",
                "$12.3.4",
                "$12 99",
                "$5 100",
                "¥1.2万",
                "$2k",
                "$1,2…",
                "$10-15",
                "¥19起",
                "$012",
                "KWD 1.250",
                "$99999999999999999999"
            })
    void anOddOrClippedAmountIsInDoubt(String text) {
        assertThat(Money.allIn(text)).containsExactly(Optional.empty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"TOP 10", "12.50 KM", "4K", "Room 12", "9:41"})
    void otherNumbersAreNoAmounts(String text) {
        assertThat(Money.allIn(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"15 eur, €15", "INR 15, ₹15", "15 RMB, 15元", "US$15, $15"})
    void oneCurrencyHasSeveralNames(String one, String other) {
        assertThat(Money.parse(one)).isEqualTo(Money.parse(other));
    }
}
