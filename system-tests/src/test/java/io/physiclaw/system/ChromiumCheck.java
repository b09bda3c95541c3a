package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.BoundingBox;
import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.chromium.Chromium;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.ConsoleUser;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real pages in a real browser. It needs Chromium, so only CI runs it unasked. */
class ChromiumCheck {
    @Test
    void calibratesWithTheRealPage() throws Exception {
        try (var chromium = new Chromium();
                var station = new Station(
                        SimulatorOptions.of(6, Platform.ANDROID_BUTTONS).withWebViews(chromium::newTab))) {
            station.calibrate();

            assertTapsLandOnTheBars(station);
            assertButtonsNavigate(station);
        }
    }

    @Test
    void theUserMarksTheCornersOfADisplayWithBlackBarsAndAFalseSize() throws Exception {
        try (var station = new Station(SimulatorOptions.of(9, Platform.IOS))) {
            station.world().inject("black-bars");
            station.world().inject("page-false-screen");
            Command setup = station.beginCalibration();

            dragFrameOntoDisplay(
                    setup.awaitLine("/bridge/corners").strip(),
                    station.simulator().flaws());

            assertThat(setup.awaitExit()).as(setup.output()).isZero();
            assertTapsLandOnTheBars(station);
        }
    }

    private static void dragFrameOntoDisplay(String address, RigFlaws truth) {
        try (Playwright playwright = Playwright.create()) {
            Page page =
                    playwright.chromium().launch(ConsoleUser.launchOptions()).newPage();
            page.navigate(address);
            page.locator("img")
                    .evaluate(
                            "picture => picture.complete && picture.naturalWidth || new Promise(loaded => picture.onload = loaded)");
            BoundingBox frame = page.locator("#frame").boundingBox();

            // The frame starts on the viewport.
            var viewport = truth.browser().viewport();
            double scale = frame.height / viewport.height();
            double x = frame.x + frame.width / 2;
            drag(page, x, frame.y, -viewport.y() * scale);
            drag(page, x, frame.y + frame.height, (truth.phone().height() - viewport.y() - viewport.height()) * scale);
            page.getByText("These are the corners").click();

            page.getByText("Marked.").waitFor();
        }
    }

    private static void assertButtonsNavigate(Station station) throws Exception {
        try (Agent agent = station.installation().connect()) {
            agent.call("open_app", Map.of("name", "Messages")).orFail();
            agent.call("tap", Map.of("text", "Family")).orFail();
            agent.call("go_back");
            assertThat(station.world().truth().screen()).isEqualTo("messages");
            agent.call("home_screen");
            assertThat(station.world().truth().screen()).isEqualTo("home");
        }
    }

    private static void drag(Page page, double x, double y, double down) {
        page.mouse().move(x, y);
        page.mouse().down();
        page.mouse().move(x, y + down);
        page.mouse().up();
    }

    /** The browser's bars are beyond the page, so these prove the viewport's offset too. */
    private static void assertTapsLandOnTheBars(Station station) throws Exception {
        try (Agent agent = station.installation().connect()) {
            agent.call("peek");
            for (Box target : List.of(Box.around(0.2, 0.02), Box.around(0.8, 0.98))) {
                agent.call("tap", target).orFail();

                World.Truth truth = station.world().truth();
                assertThat(truth.millimetresBetween(truth.lastTouch().start(), target.centre()))
                        .isLessThan(1);
            }
        }
    }
}
