package io.physiclaw.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.ConsoleUser;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.SavedCalibrations;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An owner manages the demo's agent in a browser. Screenshots go to target/console/agent. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AgentPagesCheck {
    private static final Path SCREENSHOTS = Installation.ROOT.resolve("system-tests/target/console/agent");
    private static final int DONE = 0;
    private static final int WAIT = 3;
    private static final Move PAY = Move.noting("The total is right", Call.of("tap", Map.of("text", "Pay now")));
    private static final Move FINISH = Move.noting("That is all", Call.endSession("DONE", "All is done"));

    private final Queue<Supplier<Move>> script = new ConcurrentLinkedQueue<>();
    private final MockProvider model = new MockProvider(Vendor.ANTHROPIC, this::nextMove);
    private Installation installation;
    private Command demo;
    private ConsoleUser user;
    private Page page;
    private CheckoutPage checkout;

    /** Also sets each pass's tasks, jobs and skills apart from the other's. */
    private String size;

    @BeforeAll
    void startTheDemo() throws Exception {
        installation = new Installation().withModel(model);
        SavedCalibrations.copyInto(
                Files.createDirectories(installation.home().resolve("demo/android-buttons-1")),
                SimulatorOptions.of(1, Platform.ANDROID_BUTTONS));
        write("memory/USER.md", "Lives by the harbour");
        demo = installation.run("demo", "--phone", "android-buttons", "--machine", "boom", "--seed", "1");
        user = new ConsoleUser(installation.port());
        page = user.page();
        demo.awaitLine("Ready:");
        await().atMost(3, MINUTES).until(() -> installation.get("/memory").statusCode() == 200);
        checkout = new CheckoutPage(installation);
        checkout.show("Total $20.00", "Pay now");
    }

    @AfterAll
    void stop() throws Exception {
        user.close();
        demo.close();
        model.close();
        installation.close();
    }

    @ParameterizedTest
    @CsvSource({"desktop, 1280, 800", "phone, 390, 844"})
    @Timeout(value = 10, unit = MINUTES)
    void everyPageTellsTheTruthAndKeepsWhatWasTyped(String size, int width, int height) throws Exception {
        this.size = size;
        page.setViewportSize(width, height);

        editNothingUntilSignedIn();
        editMemoryWhileTheAgentDoes();
        writeSkills();
        scheduleAJob();
        watchTheJobRun();
        decidePayments();

        assertThat(user.faults()).isEmpty();
        assertThat(model.rejections()).isEmpty();
    }

    private void editNothingUntilSignedIn() throws Exception {
        page.context().clearCookies();
        page.navigate("/memory");
        assertThat(page.getByLabel("Facts")).not().isEditable();
        assertThat(page.locator("#memory")).containsText("Lives by the harbour");
        for (String path : List.of("/memory", "/skills/new", "/skills/edit", "/skills/remove")) {
            var form = RequestOptions.create()
                    .setHeader("Origin", user.origin())
                    .setForm(FormData.create().set("name", "tram"));
            assertThat(page.request().post(path, form).status()).as(path).isEqualTo(401);
        }

        page.navigate(installation.run("console").awaitLine("/sign-in?code=").strip());
        load(() -> user.press("Sign in this browser"));
        user.awaitText("Signed in as the owner");
    }

    private void editMemoryWhileTheAgentDoes() throws Exception {
        page.navigate("/memory");
        user.fill("Your profile", "Likes long walks.\n".repeat(230));
        user.fill("Facts", "Owns a " + size);
        user.fill("Pitfalls", "Never close the " + size);
        run(
                DONE,
                "Remember my stop",
                Move.noting("Keep it", Call.of("save_memory", Map.of("text", "The stop is by the " + size))));
        load(() -> user.press("Save"));

        user.awaitText("together with what was written there meanwhile");
        assertThat(page.getByLabel("Facts")).hasValue("Owns a %s\n(agent) The stop is by the %1$s\n".formatted(size));
        assertThat(page.getByLabel("Pitfalls")).hasValue("Never close the " + size);
        assertThat(page.locator("section:has(#profile) .warn")).containsText("only the first 4,000 characters");
        assertThat(page.locator("#log li").first()).containsText("Done All is done");
        review("memory");

        user.fill("Your profile", "Likes long walks.");
        load(() -> user.press("Save"));
        user.awaitText("It counts from the next session");
        assertThat(page.locator("#memory .warn")).hasCount(0);
    }

    private void writeSkills() {
        page.navigate("/skills");
        user.fill("Name", "../" + size);
        user.press("Start writing");
        assertRefused("cannot be a name");
        user.fill("Name", "点外卖 " + size);
        load(() -> user.press("Start writing"));

        Locator text = page.locator("textarea");
        String skill = text.inputValue().replace("description: ", "description: 用美团点午饭") + "打开美团。";
        text.fill(skill.replace("点外卖-" + size, "set-alarm"));
        user.press("Save");
        assertRefused("Another skill has the name set-alarm");
        review("skill");
        text.fill(skill);
        load(() -> user.press("Save"));

        assertThat(row("#skills a", "点外卖-" + size)).containsText("Yours");
        assertThat(row("#skills a", "set-alarm")).containsText("Shipped");
        review("skills");
    }

    private void scheduleAJob() {
        page.navigate("/jobs");
        user.fill("Name", "Tram " + size);
        page.locator("[name=task]").fill("Tell me when the next tram leaves");
        page.locator("[name=repeat]").selectOption("cron");
        page.locator("[name=schedule]").fill("30 25 * * *");
        user.press("Add job");
        assertRefused("Field 2, the hour, cannot be \"25\": it goes from 0 to 23.");

        // A date to come, so that the job never starts by itself.
        page.locator("[name=repeat]").selectOption("once");
        page.locator("[name=once]").fill("2099-01-31");
        load(() -> user.press("Add job"));
        assertThat(job()).containsText("Once, on 2099-01-31 at 07:30");
        button(job(), "Pause").click();
        assertThat(job()).containsText("Paused");

        load(link(job(), "Edit")::click);
        Locator limit = page.getByLabel("Limit for each run");
        limit.fill(limit.getAttribute("placeholder"));
        user.press("Let it pay");
        assertThat(page.locator("#granted")).containsText("$20.00");
        load(() -> user.press("Save"));
        assertThat(job()).containsText("$20.00");

        load(link(job(), "Edit")::click);
        page.locator("[name=repeat]").selectOption("weekly");
        page.locator("[name=weekday2]").uncheck();
        user.fill("Time of day", "18:05");
        load(() -> user.press("Save"));
        user.awaitText("Since the job has changed, it will ask before it pays");
        assertThat(job()).containsText("Mon, Wed, Thu, Fri at 18:05");
        assertThat(job()).containsText("Paused");
        assertThat(job()).not().containsText("$20.00");

        load(link(job(), "Edit")::click);
        assertThat(page.locator("[name=weekday2]")).not().isChecked();
        review("job");
        page.locator("[name=repeat]").selectOption("once");
        page.locator("[name=once]").fill("2099-02-01");
        load(() -> user.press("Save"));
        button(job(), "Resume").click();
        assertThat(job()).containsText("Next on Sun 1 Feb 2099, 18:05");
    }

    private void watchTheJobRun() {
        var reply = new CompletableFuture<Move>();
        script.add(reply::join);
        try {
            button(job(), "Run now").click();
            assertThat(job()).containsText("Running");
            job().locator("a.run").click();
            load(page.locator(".story > a")::click);
            assertThat(page.locator("#session")).containsText("Running");
        } finally {
            reply.complete(FINISH);
        }
        assertThat(page.locator("#session")).containsText("All is done");
        assertThat(page.locator("#session")).containsText("The job tram-" + size);
        assertThat(page.locator("#turns")).containsText("That is all");
        review("replay");
        assertThat(Iterables.getLast(model.seen()).system())
                .contains("Owns a " + size, "The stop is by the " + size, "点外卖-" + size)
                .contains("the owner warns of\nNever close the " + size);

        page.navigate("/jobs");
        link(job(), "All runs").click();
        assertThat(page.locator("#sessions a")).hasCount(1);
    }

    /** Payments stays open in one tab, while requests come and go. */
    private void decidePayments() throws Exception {
        long presses = checkout.presses();
        page.navigate("/payments");
        run(WAIT, "Buy tea, " + size, PAY);
        run(WAIT, "Buy milk, " + size, PAY);
        List<Double> place = placeOf(button(request("milk"), "Approve"));

        try (Page other = anotherTab("/jobs")) {
            button(
                            other.locator("#jobs article", new Page.LocatorOptions().setHasText("Buy tea, " + size)),
                            "Cancel task")
                    .click();
            assertThat(request("tea")).containsText("Withdrawn");
        }
        assertThat(request("tea").locator("button")).hasCount(0);
        run(WAIT, "Buy bread, " + size, PAY);
        assertThat(request("bread")).containsText("$20.00");
        assertThat(placeOf(button(request("milk"), "Approve"))).isEqualTo(place);
        assertThat(request("bread").locator("img")).isVisible();
        review("payments");

        promiseNothingWhileTheBudgetIsSpent();
        assertThat(placeOf(button(request("milk"), "Approve"))).isEqualTo(place);
        button(request("bread"), "Deny").click();
        assertThat(request("bread")).containsText("Denied");
        script.add(() -> PAY);
        button(request("milk"), "Approve").click();
        assertThat(request("milk")).containsText("Paid");
        user.awaitText("No payment awaits you");

        readTheStories();
        assertThat(checkout.presses()).isEqualTo(presses + 1);
    }

    private void promiseNothingWhileTheBudgetIsSpent() {
        write("config.toml", "[budget]\nday_tokens = 1\n");
        Locator approve = button(request("milk"), "Approve");
        assertThat(approve).isDisabled();
        assertThat(request("milk")).containsText("is spent");
        var form = RequestOptions.create().setHeader("Origin", user.origin());
        assertThat(page.request().post(approve.getAttribute("formaction"), form).text())
                .contains("Not approved");

        try (Page other = anotherTab("/jobs")) {
            Locator job = other.locator("#job-tram-" + size);
            assertThat(job).containsText("Cannot run now");
            assertThat(job).not().containsText("Next on");
            button(job, "Run now").click();
            assertThat(other.locator("#notice.bad")).containsText("is spent");
            review(other, "jobs-budget-spent");

            other.navigate("/sessions");
            assertThat(other.locator("#budget")).containsText("Budget spent");
            assertThat(other.locator("meter")
                            .evaluate("meter => meter.value > meter.high && meter.optimum < meter.low"))
                    .isEqualTo(true);
            review(other, "sessions-budget-spent");
        }
        write("config.toml", "[budget]\nday_tokens = 3000000\n");
        assertThat(approve).isEnabled();
    }

    private void readTheStories() {
        user.follow("History");
        assertThat(row("#history .story > div", "Buy tea, " + size)).containsText("Withdrawn");
        assertThat(row("#history .story > div", "Buy bread, " + size)).containsText("Denied on");
        assertThat(row("#history .story > div", "Buy milk, " + size)).containsText("Paid");
        review("history");

        user.follow("Buy milk, " + size);
        assertThat(page.locator(".story > *")).containsText(new String[] {
            "Asked", "You approved the payment.", "Approved on", "All is done", "In the end"
        });
        assertThat(page.locator(".story > :last-child")).containsText("Paid $20.00");
        review("story");

        page.navigate("/sessions");
        assertThat(row("#sessions a", "Buy tea, " + size)).containsText("Cancelled");
        assertThat(row("#sessions a", "Buy bread, " + size)).containsText("Denied");
        assertThat(row("#sessions a", "Buy milk, " + size)).containsText("2 sessions");
        for (String path : List.of("/sessions", "/jobs", "/")) {
            page.navigate(path);
            assertThat(page.locator("main")).not().containsText("your approval");
        }
    }

    /** Returns once the page that the action leads to has its scripts, even if that is the same page again. */
    private void load(Runnable action) {
        page.evaluate("document.documentElement.dataset.left = ''");
        action.run();
        page.locator("html:not([data-left])").waitFor();
        page.waitForLoadState();
    }

    private void run(int status, String task, Move first) throws Exception {
        script.add(() -> first);
        installation.run("run", task).outputOnExit(status);
    }

    private Move nextMove(Seen seen) {
        Supplier<Move> next = script.poll();
        return next == null ? FINISH : next.get();
    }

    private void write(String file, String text) {
        AtomicFiles.write(installation.home().resolve(file), text.getBytes(StandardCharsets.UTF_8));
    }

    private void assertRefused(String reason) {
        assertThat(page.locator("#notice.bad")).containsText(reason);
    }

    private Locator job() {
        return page.locator("#job-tram-" + size);
    }

    private Locator request(String goods) {
        return row(".approval", "Buy %s, %s".formatted(goods, size));
    }

    private Locator row(String selector, String text) {
        return page.locator(selector, new Page.LocatorOptions().setHasText(text));
    }

    private static Locator button(Locator within, String name) {
        return within.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name));
    }

    private static Locator link(Locator within, String name) {
        return within.getByRole(AriaRole.LINK, new Locator.GetByRoleOptions().setName(name));
    }

    private static List<Double> placeOf(Locator control) {
        BoundingBox box = control.boundingBox();
        return List.of(box.x, box.y);
    }

    private Page anotherTab(String address) {
        Page tab = page.context().newPage();
        tab.setDefaultTimeout(90_000);
        tab.setViewportSize(page.viewportSize().width, page.viewportSize().height);
        tab.navigate(address);
        return tab;
    }

    private void review(String name) {
        review(page, name);
    }

    /** In English as it stands, and in Chinese as it loads, each in the theme that the other size does not get. */
    private void review(Page shown, String name) {
        boolean isPhone = size.equals("phone");
        photograph(shown, name + "-en", isPhone ? ColorScheme.DARK : ColorScheme.LIGHT);
        try (Page chinese = anotherTab("about:blank")) {
            chinese.setExtraHTTPHeaders(Map.of("Accept-Language", "zh-CN"));
            chinese.navigate(shown.url());
            assertThat(chinese.locator("html")).hasAttribute("lang", "zh-Hans");
            photograph(chinese, name + "-zh", isPhone ? ColorScheme.LIGHT : ColorScheme.DARK);
        }
    }

    private void photograph(Page shown, String name, ColorScheme theme) {
        shown.waitForLoadState();
        shown.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        String file = "%s-%s-%s.png".formatted(name, size, theme.name().toLowerCase(Locale.ROOT));
        shown.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(SCREENSHOTS.resolve(file)));
        assertThat(shown.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as(file + " fits its window")
                .isEqualTo(true);
    }
}
