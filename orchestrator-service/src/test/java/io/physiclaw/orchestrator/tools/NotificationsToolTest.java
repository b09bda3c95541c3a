package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.FeltTouch;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.session.Interruption;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(names = {"IOS_GESTURES", "ANDROID_GESTURES"})
class NotificationsToolTest extends RigTestBase {
    private static final View APP = Scenes.of(Screen.Kind.APP, at(0.5, 0.1, "Inbox"), at(0.5, 0.9, "Compose"));
    private static final double PITCH = 0.09;

    private final Navigation navigation;
    private final boolean ios;
    private final List<FeltTouch> reachedApp = new ArrayList<>();
    private UnaryOperator<View> dressing = UnaryOperator.identity();
    private int count = 2;
    private boolean down;
    private double offset;

    NotificationsToolTest(Navigation navigation) {
        this.navigation = navigation;
        ios = navigation == Navigation.IOS_GESTURES;
    }

    @BeforeEach
    void showApp() throws IOException {
        restartRig(navigation);
        rig.show(FakeScreen.of(APP));
        FeltTouch.onEach(rig, touch -> {
            feel(touch);
            rig.arm.screen = FakeScreen.of(down ? dressing.apply(shade()) : APP);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 7, 16})
    void eachIsListedOnceAndTheAppIsLeftAsItWas(int notifications) {
        count = notifications;

        ToolResponse response = rig.call("notifications", Map.of());

        assertThat(response.listing().lines().filter(line -> line.startsWith("- \"Parcel")))
                .containsExactlyElementsOf(IntStream.range(0, count)
                        .mapToObj("- \"Parcel %d\""::formatted)
                        .toList());
        assertThat(response.report()).endsWith("Its lines follow.").doesNotContain("Parcel");
        assertThat(down).isFalse();
        assertThat(reachedApp).isEmpty();
    }

    @Test
    void aShadeThatDidNotComeDownIsNotClosed() {
        dressing = shade -> Scenes.withBanner(APP, "A message");

        assertThat(rig.call("notifications", Map.of()).report()).contains("did not come down");
        assertThat(rig.arm.landings).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"DIALOG", "LOCK"})
    void anInterruptionIsNotReadAsTheShade(Interruption interruption) {
        dressing = shade ->
                interruption == Interruption.LOCK ? Scenes.dark() : Scenes.withAlert(Scenes.of(Screen.Kind.APP));

        assertThat(rig.call("notifications", Map.of()).report()).contains(interruption.sentence(), "not read");
        assertThat(rig.arm.landings).hasSize(1);
    }

    private void feel(FeltTouch touch) {
        double end = Math.max(0, (count - 7) * PITCH);
        if (!down && touch.start().y() < 0.03) {
            down = true;
        } else if (!down) {
            reachedApp.add(touch);
        } else if (ios ? touch.start().y() > 0.95 : touch.start().x() < 0.05 || offset == end) {
            down = false;
        } else {
            offset = Math.min(end, offset - touch.downward());
        }
    }

    /** An iPhone's has a large clock, as its lock screen has. */
    private View shade() {
        View.Builder view = Scenes.of(ios ? Screen.Kind.LOCK : Screen.Kind.APP, at(0.5, 0.08, "Sunday")).toBuilder();
        for (int i = 0; i < count; i++) {
            double y = 0.35 + i * PITCH - offset;
            if (y > 0.12 && y < 0.95) {
                view.addElements(at(0.4, y, "Parcel " + i));
            }
        }
        return view.build();
    }
}
