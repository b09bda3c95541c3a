package io.physiclaw.orchestrator.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.proto.vision.NavigationBar;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigationSurveyTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            iPhone,  BACK_LEFT,  80, 1, IOS_GESTURES
            Android, PILL,       80, 1, ANDROID_GESTURES
            Android, EMPTY,      16, 1, ANDROID_GESTURES
            Android, EMPTY,      48, 3, ANDROID_GESTURES
            Android, UNCLEAR,    16, 3, ANDROID_GESTURES
            Android, BACK_RIGHT, 48, 1, ANDROID_BUTTONS_BACK_RIGHT
            X11,     BACK_LEFT,  48, 1, ANDROID_BUTTONS_BACK_LEFT
            X11,     PILL,       24, 2, IOS_GESTURES
            """)
    void leavesOpenWhatItCannotTell(String browser, NavigationBar seen, int belowPage, int possible, Navigation first) {
        var tab =
                new BrowserTab("a", browser, new BrowserTab.Size(400, 800), new BrowserTab.Size(400, 700 - belowPage));

        assertThat(new NavigationSurvey(tab, new PageRect(0, -100, 400, 800)).given(seen))
                .hasSize(possible)
                .startsWith(first);
    }
}
