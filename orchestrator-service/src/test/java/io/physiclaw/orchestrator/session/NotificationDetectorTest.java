package io.physiclaw.orchestrator.session;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NotificationDetectorTest {
    private static final View DARK = View.newBuilder()
            .setQuality(Quality.newBuilder().addFlaws(Quality.Flaw.DARK))
            .build();
    private static final View APP = Views.of(at(0.5, 0.1, "Alarms"), at(0.3, 0.2, "Morning run"));

    private final NotificationDetector detector = new NotificationDetector(new OwnerChat(() -> Optional.of("Owner")));

    private static View lockScreen(String time, String date) {
        Element hint = at(0.5, 0.95, "Swipe up to open");
        View.Builder view = Views.of(at(0.5, 0.12, date), Views.sized(0.5, 0.2, 0.1, time), hint).toBuilder();
        view.getScreenBuilder().setKind(Screen.Kind.LOCK).getLockBuilder().addHints(hint.getBox());
        return view.build();
    }

    private boolean isIn(View view) {
        return !detector.in(view, Instant.EPOCH).isEmpty();
    }

    @Test
    void aClockADateAndPoorLightAreNoNews() {
        detector.startFrom(APP);

        assertThat(List.of(
                        Views.of(at(0.3, 0.2, "Mornlng")),
                        Views.of(),
                        APP,
                        DARK,
                        lockScreen("23:59", "Thursday, 31 December"),
                        lockScreen("00:00", "1月1日 星期五")))
                .noneMatch(this::isIn);
    }

    @Test
    void aBannerIsNewsEachTimeThatItComes() {
        View banner = Views.with(APP, at(0.3, 0.08, "Family"));
        detector.startFrom(APP);

        assertThat(List.of(banner, banner, APP, banner)).map(this::isIn).containsExactly(true, false, false, true);
    }

    @Test
    void lowerWordsCountOnALockScreenAndInTheOwnersThread() {
        Element words = at(0.3, 0.7, "Wake me at seven");
        View thread = Views.thread("Owner", "Hello", true);
        detector.startFrom(APP);

        assertThat(isIn(Views.with(APP, at(0.5, 0.7, "A subtitle")))).isFalse();
        assertThat(isIn(Views.with(lockScreen("9:41", "Friday"), words))).isTrue();
        detector.startFrom(thread);
        assertThat(isIn(Views.with(thread, words))).isTrue();
    }

    @Test
    void aBadgeThatNobodyClearsStopsWakingTheAgent() {
        List<ScreenRow> one = List.of(ScreenRow.of(at(0.3, 0.2, "1")));
        var badges = new Badges();

        assertThat(List.of(
                        badges.haveNewAmong(one),
                        badges.haveNewAmong(List.of()),
                        badges.haveNewAmong(one),
                        badges.haveNewAfterUse(one),
                        badges.haveNewAfterUse(one)))
                .containsExactly(true, false, false, true, false);
    }
}
