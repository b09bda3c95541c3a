package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeList;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.FeltTouch;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.proto.vision.Screen;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScrollToToolTest extends RigTestBase {
    @Test
    void aListEndsWithoutTheText() {
        new FakeList(rig, FakeList.numbered(30)).show();

        assertThat(scrollTo("Parcel 31").report()).startsWith("The list ended after 3 swipes");
    }

    @ParameterizedTest
    @CsvSource({"up, 1.2, Parcel 1", "down, 0, Parcel 30"})
    void aThreadIsScrolledAboveItsKeyboard(String towards, double offset, String text) {
        var thread = new FakeList(rig, FakeList.numbered(30));
        thread.bottom = 0.55;
        thread.offset = offset;
        thread.dressing = Scenes::withKeyboard;
        thread.show();

        assertThat(rig.call("scroll_to", Map.of("text", text, "towards", towards))
                        .report())
                .startsWith("Found");
        assertThat(FeltTouch.all(rig))
                .allMatch(swipe -> Math.max(swipe.start().y(), swipe.end().y()) < thread.bottom);
    }

    @Test
    void aBannersWordsAreNotFound() {
        var list = new FakeList(rig, FakeList.numbered(20));
        list.dressing = view -> Scenes.withBanner(view, "Software Update");
        list.show();

        assertThat(scrollTo("Software Update").report()).startsWith("The list ended");
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 16, 17, 22, 29, 34})
    void noRowIsSkippedInAListThatCoastsAllTheSame(int row) {
        var list = new FakeList(rig, FakeList.numbered(60));
        list.overshoot = 1.8;
        list.show();

        assertThat(scrollTo("Parcel " + row).report()).startsWith("Found");
    }

    @Test
    void theNamedCarouselIsScrolledAndOtherRowsAreNotFound() {
        rig.show(shelves(0));
        FeltTouch.onEach(
                rig,
                swipe -> rig.arm.screen =
                        Math.abs(swipe.start().y() - 0.3) < 0.05 ? shelves(-swipe.rightward()) : rig.arm.screen);

        ToolResponse response = rig.call(
                "scroll_to", Map.of("text", "Jazz", "towards", "right", "within", List.of(0.1, 0.28, 0.3, 0.32)));

        assertThat(response.report()).startsWith("Found \"Jazz\" after 1 swipe");
    }

    private static FakeScreen shelves(double offset) {
        return FakeScreen.of(Scenes.of(
                Screen.Kind.APP,
                at(0.8 - offset, 0.3, "Rock"),
                offset > 0 ? at(1.3 - offset, 0.3, "Jazz") : at(0.2, 0.3, "Folk"),
                at(0.5, 0.7, "Jazz")));
    }

    private ToolResponse scrollTo(String text) {
        return rig.call("scroll_to", Map.of("text", text));
    }
}
