package io.physiclaw.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.ConsoleUser;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.World;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A new owner does everything in a browser, on a rig that has never been set up. Screenshots go to target/console. */
class ConsoleCheck {
    private static final String MARKUP = "<b id=injected>bold</b>";

    /** Longer than an animation and the camera's lag, and than the console allows a person to react. */
    private static final int SCREEN_CHANGE_MS = 1000;

    private final Queue<Move> script = new ConcurrentLinkedQueue<>();
    private Installation installation;
    private Simulator simulator;
    private World world;
    private ConsoleUser user;
    private Page page;
    private String phonePage;

    @Test
    @Timeout(value = 15, unit = MINUTES)
    void fromABareRigToAnApprovedPayment() throws Exception {
        try (var model = new MockProvider(Vendor.ANTHROPIC, this::nextMove);
                var installed = new Installation().withModel(model);
                var rig = Simulator.start(
                        SimulatorOptions.of(1, Platform.ANDROID_BUTTONS).withPort(installed.port() + 2));
                Command server = installed.run("server");
                var browser = new ConsoleUser(installed.port())) {
            installation = installed;
            simulator = rig;
            world = installed.world();
            user = browser;
            page = browser.page();
            page.navigate(server.awaitLine("Console: ").substring("Console: ".length()));

            chooseHardware();
            pairAndAim();
            calibrate();
            testWaking();
            touchThePhone();
            editMemoryAndSkills();
            approveAPayment();
            runAJob();
            replay();
            stopAndResume();
            refuseOtherSites();

            assertThat(user.faults()).isEmpty();
            assertThat(server.output()).doesNotContain("GOAWAY", "died");
            assertThat(model.rejections()).isEmpty();
            assertThat(model.seen().get(0).system()).contains("Prefers oat milk", "When the tram leaves");
            assertThat(world.truth().mishaps()).isEmpty();
            assertThat(world.truth().crashes()).isZero();
        }
    }

    private void chooseHardware() {
        user.awaitText("No board is chosen yet");
        user.review("01-first-start");
        user.follow("Open set-up");
        user.fill("type its address", simulator.armPort());
        page.getByLabel("This is the plotter").check();
        user.review("02-board");
        user.reviewInChinese("02-board", "这确实是写字机");
        user.press("Connect");
        user.awaitText("Choose the camera");
        user.fill("type its address", simulator.cameraSource());
        user.press("Connect");
    }

    private void pairAndAim() throws Exception {
        user.awaitText("The code lets a phone join the rig");
        assertThat(page.content()).doesNotContain("key=", "<svg class=\"qr");
        user.signIn(installation);
        user.follow("Open set-up");
        phonePage = page.locator("#address").innerText();
        simulator.hands().openPage(phonePage);
        user.awaitText("The phone has the page open");
        user.review("03-phone");
        user.reviewInChinese("03-phone", "手机已打开页面");
        user.follow("Continue");
        user.awaitText("The screen spans about 1");
        assertThat(page.locator("#findings .failed").allInnerTexts()).isEmpty();
        user.review("04-aim");
        user.follow("Continue");
    }

    private void calibrate() throws Exception {
        user.press("Show the circle");
        user.awaitText("Slide the carriage by hand");
        simulator.hands().placeTip();
        World.Truth before = world.truth();
        page.getByLabel("Steps of 2 mm").check();
        page.waitForResponse("**/setup/jog", () -> user.press("X+"));
        assertThat(before.millimetresBetween(before.tip(), world.truth().tip())).isBetween(1.0, 3.0);
        user.press("Find the lift");
        user.awaitText("Did the tip snap down");
        user.review("05-tip");
        user.reviewInChinese("05-tip", "像电磁铁那样");
        user.press("Yes");
        user.awaitText("The lift is a solenoid");

        user.press("Calibrate");
        user.awaitText("Tapping outward");
        user.review("06-calibrating");
        page.locator("#calibration a.primary").waitFor(new Locator.WaitForOptions().setTimeout(300_000));
        assertThat(page.locator("#calibration").innerText()).contains("The worst of 9 check taps");
        assertThat(page.locator(".errors text").allTextContents())
                .hasSize(9)
                .allSatisfy(miss -> assertThat(Double.parseDouble(miss)).isLessThan(1));
        user.review("07-calibrated");
        user.reviewInChinese("07-calibrated", "摄像头会核对每一次触碰");
        user.follow("Continue");
    }

    private void testWaking() throws Exception {
        simulator.hands().lock();
        user.press("Try to wake it");
        user.awaitText("It woke");
        assertThat(world.truth().screen()).isEqualTo("lock");
        user.review("08-woke");
        user.reviewInChinese("08-woke", "唤醒成功");
        simulator.hands().goHome();
        user.follow("Finish");
        page.context().clearCookies();
    }

    private void touchThePhone() throws Exception {
        Locator shop = user.row("Shop");
        user.review("09-live");
        // Chromium draws the camera's frames without a GPU, on the cores that the rig needs.
        page.getByText("The rig", new Page.GetByTextOptions().setExact(true)).click();
        refuseAClickOnAnOldPicture();

        List<Double> aim = user.centreOf(shop);
        user.drag(aim, aim);
        user.awaitArm();
        World.Truth tapped = world.truth();
        assertThat(tapped.screen()).isEqualTo("shop");
        assertThat(tapped.millimetresBetween(aim, tapped.lastTouch().start())).isLessThan(1);

        tap("Add");
        user.drag(List.of(0.5, 0.6), List.of(0.52, 0.5));
        user.awaitArm();
        World.Touch swipe = world.truth().lastTouch();
        assertThat(swipe.start().get(1) - swipe.end().get(1)).isBetween(0.08, 0.12);
        List.of("Cart", "Checkout", "Card").forEach(this::tap);
    }

    /** The page keeps its picture of the home screen, while the phone goes on to its browser. */
    private void refuseAClickOnAnOldPicture() throws Exception {
        int touches = world.truth().touches().size();
        page.route("**/screen", Route::abort);
        simulator.hands().openPage(phonePage);
        page.waitForTimeout(SCREEN_CHANGE_MS);
        tap("Shop");
        user.awaitText("has changed since that picture");
        assertThat(world.truth().touches()).hasSize(touches);
        page.unroute("**/screen");
        user.row("bridge");
        simulator.hands().goHome();
        user.row("Shop");
        page.waitForTimeout(SCREEN_CHANGE_MS);
    }

    private void editMemoryAndSkills() throws Exception {
        user.signIn(installation);
        user.follow("Memory");
        user.fill("Facts", "Prefers oat milk </textarea>" + MARKUP);
        user.press("Save");
        user.awaitText("Saved.");
        assertThat(page.locator("textarea").nth(1).inputValue()).endsWith(MARKUP);
        user.review("10-memory");

        user.follow("Skills");
        user.fill("Name", "tram");
        user.press("Start writing");
        user.press("Save");
        user.awaitText("has no instructions");
        page.locator("textarea")
                .fill("---\ndescription: When the tram leaves %s\n---\n%s"
                        .formatted(MARKUP, "Open Transit.\n".repeat(500)));
        user.press("Save");
        assertShownAsText();
        user.review("11-skills");
        page.context().clearCookies();
    }

    private void approveAPayment() throws Exception {
        script.addAll(List.of(
                tapping("The card is chosen, so order " + MARKUP, "Place order"),
                tapping("It is approved, so back to the shop", "Shop"),
                tapping("The cart is as it was", "Place order"),
                Move.noting("The shop says that it is paid", Call.endSession("DONE", "Lunch is ordered"))));
        user.follow("Live");
        user.fill("Task", "Order lunch");
        user.press("Run");
        user.awaitText("Awaits your approval");
        user.review("12-task");
        user.follow("1 to approve");
        user.awaitText("¥22");
        page.waitForLoadState();
        assertThat((int) page.locator(".approval img").evaluate("picture => picture.naturalHeight"))
                .isGreaterThan(1000);
        user.review("13-payment");

        String approve = page.getByText("Approve", new Page.GetByTextOptions().setExact(true))
                .getAttribute("formaction");
        assertThat(post(approve, FormData.create()).status()).isEqualTo(401);
        assertThat(payments()).isEmpty();

        String link = installation.run("console").awaitLine("/sign-in?code=").strip();
        signIn(link, "Signed in as the owner");
        user.press("Sign out");
        user.awaitText("Signed out.");
        signIn(link, "This link has been used");
        user.signIn(installation);

        user.follow("Payments");
        user.press("Approve");
        user.awaitText("No payment awaits you");
        user.follow("Sessions");
        user.awaitText("Lunch is ordered");
        assertThat(payments()).containsExactly("card");
    }

    private void runAJob() {
        user.follow("Jobs");
        user.fill("Name", "tram-times");
        user.fill("Task", "Tell me when the next tram leaves");
        page.locator("[name=repeat]").selectOption("cron");
        page.locator("[name=schedule]").fill("at dawn");
        user.press("Add job");
        page.locator("#notice.bad").waitFor();
        page.locator("[name=schedule]").fill("30 7 29 2 *");
        user.press("Add job");
        user.follow("Let it pay");
        user.fill("Limit for each run", "$5");
        user.press("Let it pay");
        page.locator("#granted form").waitFor();
        user.follow("Jobs");
        user.press("Run now");
        PlaywrightAssertions.assertThat(page.locator("#jobs")).containsText("The next tram leaves at 07:42");
        user.review("14-jobs");

        page.context().clearCookies();
        assertThat(post("/jobs/run", FormData.create().set("name", "tram-times"))
                        .status())
                .isEqualTo(401);
        user.press("Cancel job");
        user.awaitText("Cancelled");
    }

    private void replay() {
        user.follow("Sessions");
        user.review("15-sessions");
        page.locator("#sessions a").last().click();
        page.locator(".story > a").first().click();
        page.waitForURL("**/sessions/1");
        assertShownAsText();

        page.navigate("/sessions/2");
        user.follow("Next");
        PlaywrightAssertions.assertThat(page.locator(".turns [aria-current]")).containsText("It is approved");
        assertThat(page.locator(".turns [aria-current]").innerText()).containsPattern("[1-9][\\d,]* tokens in");
        user.review("16-replay");
        assertThat((int) page.locator(".replayed img").evaluate("picture => picture.naturalHeight"))
                .isGreaterThan(1000);
    }

    private void stopAndResume() throws Exception {
        user.press("Stop");
        user.awaitText("The arm is stopped");
        int touches = world.truth().touches().size();
        assertThat(post("/touch/home", FormData.create()).text()).contains("Nothing was touched");
        assertThat(world.truth().touches()).hasSize(touches);
        user.review("17-stopped");
    }

    /** The arm is still stopped, and another site's page tries to resume it and to show the camera. */
    private void refuseOtherSites() throws Exception {
        byte[] lure = "<img src='%1$s/camera'><form method=post action='%1$s/resume'><button>Win</button></form>"
                .formatted(user.origin())
                .getBytes(UTF_8);
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/", exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().add("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, lure.length);
                exchange.getResponseBody().write(lure);
            }
        });
        site.start();
        try {
            page.navigate(
                    "http://%s:%d/".formatted(Loopback.HOST, site.getAddress().getPort()));
            assertThat(page.locator("img").evaluate("picture => picture.naturalWidth"))
                    .isEqualTo(0);
            user.press("Win");
            user.awaitText("Requests from other sites are refused");
        } finally {
            site.stop(0);
        }
        assertThat(page.request()
                        .get("/", RequestOptions.create().setHeader("Host", "rebound.example"))
                        .status())
                .isEqualTo(421);

        assertThat(page.navigate("/jobs").headerValue("Content-Security-Policy"))
                .startsWith("default-src 'none'");
        user.press("Resume");
        PlaywrightAssertions.assertThat(page.locator("#latch")).not().containsText("stopped");
    }

    private void tap(String label) {
        user.row(label).click();
        user.awaitArm();
    }

    private void signIn(String link, String outcome) {
        page.navigate(link);
        user.press("Sign in this browser");
        user.awaitText(outcome);
    }

    private void assertShownAsText() {
        PlaywrightAssertions.assertThat(page.locator("main .list").first()).containsText(MARKUP);
        assertThat(page.locator("#injected").count()).isZero();
    }

    private APIResponse post(String path, FormData form) {
        return page.request()
                .post(
                        path,
                        RequestOptions.create()
                                .setHeader("Origin", user.origin())
                                .setForm(form));
    }

    private List<String> payments() throws Exception {
        return world.truth().apps().at("/shop/payments").findValuesAsText("by");
    }

    private Move nextMove(Seen seen) {
        return Objects.requireNonNullElse(
                script.poll(),
                Move.noting("The board shows it", Call.endSession("DONE", "The next tram leaves at 07:42")));
    }

    private static Move tapping(String note, String label) {
        return Move.noting(note, Call.of("tap", Map.of("text", label)));
    }
}
