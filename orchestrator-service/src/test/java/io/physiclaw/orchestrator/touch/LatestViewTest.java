package io.physiclaw.orchestrator.touch;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.View;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LatestViewTest extends RigTestBase {
    private static final FakeScreen MENU = FakeScreen.of(at(0.5, 0.2, "Menu"), at(0.5, 0.5, "Noodles"));
    private int readingsBeforeTouch;

    @BeforeEach
    void countReadings() {
        rig.gate = (touch, screen) -> assertThat(screen.get().getElementsList()).isNotEmpty();
        rig.vision.onQuestion = question -> readingsBeforeTouch +=
                question.getAboutCase() == Question.AboutCase.READ && rig.arm.landings.isEmpty() ? 1 : 0;
    }

    @Test
    void anUnchangedScreenIsNotReadAgainForATouch() {
        assertThat(readingsToTapAfterSeeing(MENU, MENU)).isZero();
    }

    @Test
    void aChangeAnywhereIsRead() {
        assertThat(readingsToTapAfterSeeing(MENU, FakeScreen.of(at(0.5, 0.2, "Closed"), at(0.5, 0.5, "Noodles"))))
                .isEqualTo(1);
    }

    @Test
    void aScreenWithAPriceIsReadAgainToAimAndForTheGuard() {
        View.Builder priced = MENU.view().toBuilder();
        priced.getScreenBuilder().getCheckoutBuilder().setPriced(true);
        FakeScreen screen = FakeScreen.of(priced.build());

        assertThat(readingsToTapAfterSeeing(screen, screen)).isEqualTo(2);
    }

    @Test
    void peekAlwaysReads() {
        rig.show(MENU);
        rig.peek();
        rig.peek();

        assertThat(readingsBeforeTouch).isEqualTo(2);
    }

    private int readingsToTapAfterSeeing(FakeScreen seen, FakeScreen then) {
        rig.show(seen);
        rig.peek();
        rig.show(then);
        readingsBeforeTouch = 0;
        rig.call("tap", Map.of("text", "Noodles"));
        assertThat(rig.arm.landings).hasSize(1);
        return readingsBeforeTouch;
    }
}
