package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.ConsoleUser;
import io.physiclaw.testkit.ConsoleUser.Seat;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Live, Stop and Set-up when things go wrong, at a desk and on a phone. Screenshots go to target/console. */
class LiveCheck {
    private static final String LONG_TASK = "Tell me when the next tram leaves, and whether it is late. ".repeat(40);

    private final CountDownLatch retrySeen = new CountDownLatch(1);
    private final CountDownLatch turnSeen = new CountDownLatch(1);
    private final AtomicInteger requests = new AtomicInteger();
    private Station station;
    private World world;
    private ConsoleUser user;
    private Page page;

    @Test
    @Timeout(value = 15, unit = MINUTES)
    void theConsoleTellsTheTruthAndNothingMovesUnderThePointer() throws Exception {
        try (var model = new MockProvider(Vendor.ANTHROPIC, this::nextMove);
                var rig = Station.calibrated(
                        SimulatorOptions.of(1, Platform.ANDROID_BUTTONS), new Installation().withModel(model));
                var browser = new ConsoleUser(rig.installation().port())) {
            station = rig;
            world = rig.world();
            user = browser;
            page = browser.page();
            user.signIn(rig.installation());

            // First, since a job waits until the console's touches are a minute old.
            watchAJobRetry();
            for (Seat seat : Seat.values()) {
                user.sitAt(seat);
                openLive();
                stopAndTapResumeTwice();
                tapAndGoHome();
                unplugTheCamera();
                leaveWithTypedText();
            }
            damageAFile();
            typeACurlyApostrophe();
            pullTheCableInAStrike();
            refuseCornersAndCancel();
            switchLanguage();
            restartUnderTheCircle();

            assertThat(user.faults()).isEmpty();
            assertThat(world.truth().crashes()).isZero();
        }
    }

    private void openLive() {
        station.simulator().hands().goHome();
        page.navigate("/");
        // Chromium draws the camera's frames without a GPU, on the cores that the rig needs.
        page.getByText("The rig", new Page.GetByTextOptions().setExact(true)).click();
        expect("#latch").containsText("All is ready");
        user.row("Shop");
        page.evaluate("scrollTo(0, 0)");
    }

    private void stopAndTapResumeTwice() throws Exception {
        int touches = world.truth().touches().size();
        List<Double> place = placeOf(".phone");

        user.press("Stop");
        expect("#hint").hasText("Resume to touch the phone.");
        expect("#latch").containsText("The arm is stopped");
        assertThat(placeOf(".phone")).isEqualTo(place);
        user.press("Home");
        expect("#notice.bad").hasText("The arm is stopped. Nothing moves until you resume. Nothing was touched.");
        user.awaitArm();
        user.review("20-stopped");

        Locator resume = page.locator("#latch button");
        resume.hover();
        page.mouse().down();
        page.mouse().up();
        expect("#latch").containsText("All is ready");
        page.mouse().down();
        page.mouse().up();

        expect("#hint").hasText("Click to tap. Drag to swipe.");
        expect("#notice").isHidden();
        assertThat(placeOf(".phone")).isEqualTo(place);
        assertThat(world.truth().touches()).hasSize(touches);
    }

    private void tapAndGoHome() throws Exception {
        user.row("Shop").press("Enter");
        user.awaitArm();
        user.row("Cart");
        assertThat(page.evaluate("!!document.activeElement.closest('#listing')"))
                .isEqualTo(true);

        // The row takes the pointer once a click no longer counts as aimed by the picture before.
        user.row("Cart").hover();
        page.evaluate("scrollTo(0, 0)");
        user.drag(List.of(0.5, 0.02), List.of(0.5, 0.02));
        expect("#notice").containsText("Tapped.");
        BoundingBox notice = page.locator(".status").boundingBox();
        assertThat(notice.y + notice.height)
                .isLessThanOrEqualTo(placeOf(".phone").get(1));
        user.awaitArm();
        user.press("Home");
        user.awaitArm();
        assertThat(world.truth().screen()).isEqualTo("home");
    }

    private void unplugTheCamera() throws Exception {
        world.inject("camera-unplugged");
        expect("#latch").containsText("Check its power and its cable");
        user.press("Home");
        expect("#notice.bad").containsText("Check its power and its cable");
        user.awaitArm();
        user.follow("Open set-up");
        expect("#device").containsText("Check its power and its cable");
        user.review("21-no-camera");
        user.reviewInChinese("21-no-camera", "请检查它的电源和连线");

        world.clear("camera-unplugged");
        expect("#device").containsText("Connected.");
    }

    private void leaveWithTypedText() {
        page.navigate("/");
        user.fill("Task", "Not sent yet");
        page.getByLabel("Task").click();
        page.waitForCondition(askedBy(() -> user.follow("Set-up")));
        expect("h1").hasText("Calibrated");
        page.navigate("/");
        expect("[name=task]").hasValue("Not sent yet");
        user.press("Discard it");
        expect(".draft").hasCount(0);
        expect("[name=task]").hasValue("");
    }

    private void watchAJobRetry() throws Exception {
        station.installation()
                .run("jobs", "add", "tram", "30 7 * * 1-5", LONG_TASK)
                .outputOnExit(0);
        openLive();
        station.installation().run("jobs", "run", "tram").outputOnExit(0);
        expect("#task").containsText("Trying again");
        expect("#task").containsText("The job tram");
        expect("#latch").containsText("The agent is at work");
        user.review("28-retry");
        user.reviewInChinese("28-retry", "秒后重试");
        retrySeen.countDown();

        expect("#task").containsText("Looking at the board");
        expect("#task").not().containsText("Trying again");
        expect("#hint").containsText("You can only watch");
        for (Seat seat : Seat.values()) {
            user.sitAt(seat);
            assertThat(placeOf("#task").get(3)).isLessThan(300);
        }
        turnSeen.countDown();
        expect("#task").containsText("The tram leaves at 07:42");
    }

    private void damageAFile() throws Exception {
        Path file = station.installation().home().resolve("apps.json");
        Files.writeString(file, "{");
        for (String path : List.of("/setup/wake", "/sessions", "/")) {
            page.navigate(path);
            expect("#latch").containsText("A stored file is damaged");
            expect("#latch")
                    .containsText(
                            "physiclaw status --port " + station.installation().port());
        }
        user.review("22-damaged");
        Files.delete(file);
    }

    private void typeACurlyApostrophe() throws Exception {
        openLive();
        user.fill("Text for the field", "ok");
        user.press("Type");
        expect("#notice.bad").containsText("tap a field");
        assertThat(page.locator("#notice").innerText()).doesNotContain("`", "peek", "owner");
        user.awaitArm();

        for (String label : List.of("Messages", "Family", "Message")) {
            page.locator("#listing button:has(.id.text)")
                    .filter(new Locator.FilterOptions()
                            .setHas(page.getByText(label, new Page.GetByTextOptions().setExact(true))))
                    .last()
                    .click();
            user.awaitArm();
        }
        user.fill("Text for the field", "I’m ok");
        user.press("Type");
        expect("#notice").containsText("Typed.");
        assertThat(world.truth().apps().toString()).containsPattern("I['’]m ok");
        user.awaitArm();
        user.review("23-typed");
        assertThat(user.reviewInChinese("23-typed", "单击即点按")).contains("一切就绪");
    }

    private void pullTheCableInAStrike() throws Exception {
        openLive();
        world.inject("cable-pulled-in-strike");
        user.row("Shop").click();
        expect("#latch").containsText("The coil may be on");
        user.awaitArm();

        user.press("Stop");
        for (Seat seat : Seat.values()) {
            user.sitAt(seat);
            expect("#latch button").isVisible();
            expect("#latch li >> nth=0").containsText("switch off the plotter's 12 V supply now");
            expect("#latch li >> nth=0").isInViewport();
        }
        assertThat(station.installation().run("stop").outputOnExit(1)).contains("SWITCH OFF");
        user.review("24-coil");
        user.reviewInChinese("24-coil", "电磁铁可能仍在通电");

        world.clear("cable-pulled-in-strike");
        expect("#latch").not().containsText("12 V");
        expect("#notice").isHidden();
        user.press("Resume");
        expect("#latch").containsText("All is ready");
    }

    private void refuseCornersAndCancel() throws Exception {
        world.inject("black-bars");
        showTheCircle();
        station.simulator().hands().placeTip();
        user.press("Calibrate");
        Locator link = page.getByText("mark its corners");
        link.waitFor(new Locator.WaitForOptions().setTimeout(300_000));
        user.review("25-corners");
        user.reviewInChinese("25-corners", "寻找屏幕的轮廓");
        try (Page corners = page.context().newPage()) {
            corners.navigate(link.getAttribute("href"));
            corners.getByText("These are the corners").click();
            corners.getByText("The frame is shorter").waitFor();
            PlaywrightAssertions.assertThat(corners.locator("button")).isVisible();
        }

        user.press("Cancel");
        expect("#notice").containsText("Keep clear");
        for (Seat seat : Seat.values()) {
            user.sitAt(seat);
            user.follow("Set-up");
            expect("h1").hasText("Calibrated");
        }
        world.clear("black-bars");
    }

    private void restartUnderTheCircle() throws Exception {
        showTheCircle();
        assertThat(user.faults()).isEmpty();
        station.server().close();
        awaitKeepClear();
        // A page's poll can reach the server after its threads have gone.
        user.faults().removeIf(fault -> fault.endsWith("gave 500"));
        user.review("26-offline");

        try (Command server = station.installation().run("server")) {
            server.awaitLine("Console: ", "Ready:");
            expect("#tip").containsText("Show the circle");
            awaitKeepClear();

            expect("footer").containsText("Signed in as the owner");
            station.installation().run("console", "--sign-out").outputOnExit(0);
            expect("footer").containsText("Sign in to approve");
        }
    }

    private void awaitKeepClear() {
        for (Seat seat : Seat.values()) {
            user.sitAt(seat);
            expect("main .callout:visible").containsText("Keep clear of the arm");
            PlaywrightAssertions.assertThat(page.getByText("Slide the carriage by hand"))
                    .isHidden();
        }
    }

    private void switchLanguage() {
        page.navigate("/sessions/not-a-number");
        user.press("中文");
        expect("h1").hasText("此页面暂不可用");
        user.review("27-problem");
        page.navigate("/");
        expect("html").hasAttribute("lang", "zh-Hans");
        user.press("English");
        expect("html").hasAttribute("lang", "en");
    }

    private void showTheCircle() {
        page.navigate("/setup/phone");
        station.simulator().hands().openPage(page.locator("#address").innerText());
        user.awaitText("The phone has the page open");
        page.navigate("/setup/tip");
        user.press("Show the circle");
        user.awaitText("Slide the carriage by hand");
    }

    private BooleanSupplier askedBy(Runnable leaving) {
        var asked = new AtomicBoolean();
        page.onceDialog(question -> asked.set(question.type().equals("beforeunload")));
        leaving.run();
        return asked::get;
    }

    /** On the page, whatever has been scrolled. */
    private List<Double> placeOf(String selector) {
        // In one step, since a live part may be replaced between two.
        var place = (List<?>) page.evaluate("""
                selector => {
                  const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
                  return [x, y + scrollY, width, height];
                }""", selector);
        return place.stream().map(length -> ((Number) length).doubleValue()).toList();
    }

    private LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    private Move nextMove(Seen seen) {
        return switch (requests.incrementAndGet()) {
            case 1 -> Move.failing(Fault.OVERLOAD);
            case 2 -> after(retrySeen, Move.noting("Looking at the board", Call.of("peek", Map.of())));
            default -> after(turnSeen, Move.noting("It shows", Call.endSession("DONE", "The tram leaves at 07:42")));
        };
    }

    private static Move after(CountDownLatch seen, Move move) {
        assertThat(Uninterruptibles.awaitUninterruptibly(seen, 4, MINUTES)).isTrue();
        return move;
    }
}
