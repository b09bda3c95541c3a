package io.physiclaw.orchestrator.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.bridge.BrowserTab.Size;
import java.util.List;
import org.junit.jupiter.api.Test;

class BrowserTabTest {
    private static final Size WIDEST_DISGUISE = new Size(414, 896);

    @Test
    void thePagesWidthGivesAwayAnIPhoneWhoseScreenSafariDisguises() {
        assertThat(screens("iPhone", WIDEST_DISGUISE, 393)).containsExactly(new Size(393, 852));
        assertThat(screens("iPhone", WIDEST_DISGUISE, 430)).containsExactly(new Size(430, 932));
        assertThat(screens("iPhone", WIDEST_DISGUISE, 414)).containsExactly(WIDEST_DISGUISE);
        assertThat(screens("iPhone", new Size(375, 667), 375)).containsExactly(new Size(375, 812), new Size(375, 667));
    }

    @Test
    void aZoomedPageIsStillRefused() {
        assertThat(screens("iPhone", WIDEST_DISGUISE, 342)).isEmpty();
        assertThat(screens("iPhone", new Size(430, 932), 393)).isEmpty();
        assertThat(screens("Android", WIDEST_DISGUISE, 393)).isEmpty();
    }

    private static List<Size> screens(String browser, Size reported, double pageWidth) {
        return new BrowserTab("tab", browser, reported, new Size(pageWidth, 630)).possibleScreens();
    }
}
