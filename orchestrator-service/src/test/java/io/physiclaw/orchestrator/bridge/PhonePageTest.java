package io.physiclaw.orchestrator.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.orchestrator.geometry.PagePoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhonePageTest {
    private final PhonePage page = new PhonePage();

    private static Tab tab(String id, double viewportWidth) {
        return new Tab(id, "iPhone", new Tab.Size(390, 844), new Tab.Size(viewportWidth, 660));
    }

    @Test
    void aNewerTabTakesOverAndTheOlderOnesTouchesAreIgnored() {
        page.poll(tab("old", 390), 0);
        page.poll(tab("new", 390), 0);

        assertThat(page.poll(tab("old", 390), 0)).isEmpty();
        assertThat(page.touchFrom(tab("new", 390), () -> {
                    page.touched("old", new PagePoint(1, 1));
                    page.touched("new", new PagePoint(2, 2));
                    page.touched("new", new PagePoint(3, 3));
                }))
                .contains(new PagePoint(2, 2));
    }

    @Test
    void aZoomedPageIsToldSoAndNotUsed() {
        Scene scene = page.poll(tab("zoomed", 340), 0).orElseThrow().join().scene();

        assertThat(scene.captions()).anyMatch(caption -> caption.text().contains("100% zoom"));
        assertThat(page.awaitTab(Duration.ZERO)).isEmpty();
    }

    @Test
    void aPageThatWasResizedIsNotTouched() {
        Tab before = tab("only", 390);
        page.poll(new Tab("only", "iPhone", before.screen(), new Tab.Size(390, 750)), 0);
        List<String> strokes = new ArrayList<>();

        assertThatThrownBy(() -> page.touchFrom(before, () -> strokes.add("tap")))
                .hasMessageContaining("resized");
        assertThat(strokes).isEmpty();
    }
}
