package io.physiclaw.vision.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppSwitcherTest {
    @ParameterizedTest
    @CsvSource({"0.5, 0.019, true", "0.5, 0.014, false", "0.3, 0.026, false"})
    void onlyCentredWordsOfFullSizeMakeAnAlert(double x, double height, boolean alert) {
        List<Element> rows = Stream.of(0.44, 0.5)
                .map(top -> new Element(Element.Kind.TEXT, "Words", new Box(x - 0.1, top, x + 0.1, top + height), 1))
                .toList();
        var layout = new Layout(rows, List.of(), List.of(), List.of(), new Box(0, 0, 1, 0.05), Optional.empty(), 0.46);

        assertThat(AppSwitcher.alertIn(layout).isPresent()).isEqualTo(alert);
    }
}
