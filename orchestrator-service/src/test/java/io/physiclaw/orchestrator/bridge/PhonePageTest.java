package io.physiclaw.orchestrator.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.orchestrator.geometry.PagePoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PhonePageTest {
    private final PhonePage page = new PhonePage();
    private volatile CompletableFuture<Void> painting = new CompletableFuture<>();

    private static BrowserTab tab(String id, double viewportWidth) {
        return new BrowserTab(id, "iPhone", new BrowserTab.Size(390, 844), new BrowserTab.Size(viewportWidth, 660));
    }

    @Test
    void aNewerTabTakesOverAndTheOlderOnesTouchesAreIgnored() {
        page.poll(tab("old", 390), 0);
        page.poll(tab("new", 390), 0);
        keepPainting(tab("new", 390), 0);

        assertThat(page.poll(tab("old", 390), 0)).isEmpty();
        assertThat(page.touchFrom(tab("new", 390), () -> {
                    page.touched("old", new PagePoint(1, 1));
                    page.touched("new", new PagePoint(2, 2));
                    page.touched("new", new PagePoint(3, 3));
                }))
                .contains(new PagePoint(2, 2));
    }

    private void keepPainting(BrowserTab tab, int shown) {
        page.poll(tab, shown)
                .ifPresent(next -> painting = next.thenAcceptAsync(scene -> keepPainting(tab, scene.id())));
    }

    @AfterEach
    void closePage() {
        page.poll(tab("last", 390), 0);
        painting.cancel(false);
    }

    @Test
    void theRestingSceneSurvivesATurnOfThePhone() {
        page.poll(tab("only", 390), 0);
        page.rest(viewport -> PageScene.BLANK.withCircleAt(viewport.centre()));
        page.poll(tab("only", 844), 0);

        assertThat(page.poll(tab("only", 390), 0).orElseThrow().join().scene().circles())
                .hasSize(1);
    }

    @Test
    void aPageThatStoppedPaintingIsNotTouched() {
        page.poll(tab("hidden", 390), 0);
        List<String> strokes = new ArrayList<>();

        assertThatThrownBy(() -> page.touchFrom(tab("hidden", 390), () -> strokes.add("tap")))
                .hasMessageContaining("Keep it in front");
        assertThat(strokes).isEmpty();
    }

    @Test
    void aZoomedPageIsToldSoAndNotUsed() {
        PageScene scene = page.poll(tab("zoomed", 340), 0).orElseThrow().join().scene();

        assertThat(scene.captions()).anyMatch(caption -> caption.text().contains("100% zoom"));
        keepPainting(tab("zoomed", 340), 0);
        assertThat(page.awaitTab(Duration.ofMillis(1200))).isEmpty();
    }

    @Test
    void aPageWithNoViewportIsNeitherUsedNorTouched() {
        BrowserTab whole = tab("only", 390);
        var collapsed = new BrowserTab("only", "iPhone", whole.screen(), new BrowserTab.Size(0, 0));
        keepPainting(collapsed, 0);
        List<String> strokes = new ArrayList<>();

        assertThat(page.isOpen()).isFalse();
        assertThatThrownBy(() -> page.touchFrom(whole, () -> strokes.add("tap")))
                .hasMessageContaining("resized");
        assertThat(strokes).isEmpty();
    }

    @Test
    void aTouchDuringWhichASecondTabTookOverIsNotMeasured() {
        BrowserTab first = tab("first", 390);
        keepPainting(first, 0);

        assertThatThrownBy(() -> page.touchFrom(first, () -> {
                    page.poll(tab("second", 390), 0);
                    page.touched("second", new PagePoint(2, 2));
                }))
                .hasMessageContaining("opened elsewhere");
    }

    @Test
    void aPageThatWasJustLeftIsNotUsed() {
        page.poll(tab("left", 390), 0);

        assertThat(page.awaitTab(Duration.ZERO)).isEmpty();
        keepPainting(tab("opened", 390), 0);
        assertThat(page.awaitTab(Duration.ofMinutes(1))).contains(tab("opened", 390));
    }

    @Test
    void aPageThatWasResizedIsNotTouched() {
        BrowserTab before = tab("only", 390);
        page.poll(new BrowserTab("only", "iPhone", before.screen(), new BrowserTab.Size(390, 750)), 0);
        List<String> strokes = new ArrayList<>();

        assertThatThrownBy(() -> page.touchFrom(before, () -> strokes.add("tap")))
                .hasMessageContaining("resized");
        assertThat(strokes).isEmpty();
    }
}
