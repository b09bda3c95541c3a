package io.physiclaw.common.money;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class MoneyPropertiesTest {
    @Property(seed = "1")
    void anAmountReadsTheSameInEachCountrysDigits(
            @ForAll @IntRange(max = 999_999_999) int cents, @ForAll("locales") Locale locale) {
        String written = String.format(locale, "%,.2f EUR", BigDecimal.valueOf(cents, 2));

        assertThat(Money.parse(written)).isEqualTo(new Money("€", cents));
    }

    @Property(seed = "1", tries = 5000)
    void aMisreadingNeitherFailsNorOverflows(@ForAll("misreadings") String text) {
        assertThat(Money.allIn(text).stream().flatMap(Optional::stream)).allMatch(amount -> amount.cents() >= 0);
    }

    @Provide
    Arbitrary<Locale> locales() {
        return Arbitraries.of(Locale.US, Locale.GERMANY, Locale.FRANCE, Locale.CHINA, Locale.forLanguageTag("de-CH"));
    }

    @Provide
    Arbitrary<String> misreadings() {
        return Arbitraries.strings().withChars("$¥€元万-.,' 0199999").ofMaxLength(30);
    }
}
