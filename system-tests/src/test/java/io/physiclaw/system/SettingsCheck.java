package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.NtfyServer;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.ConsoleUser;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An owner who has a browser and one command, and a server that is never restarted. */
class SettingsCheck {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String HANDWRITTEN = "# My own note\n[engine]\nmax_turns = 50 # enough\n";
    private static final String TOPIC = "a-secret-topic";
    private static final String PASSCODE = "583920";
    private static final ZoneId ZONE = ZoneId.of("Asia/Kathmandu");
    private static final String RESULT = "It is sunny.";
    private static final String SAVED = "Saved, and in force";

    private Installation installation;
    private ConsoleUser user;
    private Page page;

    @Test
    @Timeout(value = 15, unit = MINUTES)
    void fromABareServerToAScheduledJobThatHasRun(@TempDir Path folder) throws Exception {
        try (var model = new MockProvider(Vendor.MOONSHOT, SettingsCheck::nextMove);
                var elsewhere = new MockProvider(Vendor.MOONSHOT, SettingsCheck::nextMove);
                var ntfy = new NtfyServer(folder);
                var installed = withHandwrittenSettings();
                var rig = Simulator.start(Station.rigOf(1).withPort(installed.port() + 2));
                Command server = installed.run("server");
                var browser = new ConsoleUser(installed.port())) {
            installation = installed;
            user = browser;
            page = browser.page();
            server.awaitLine("Console: ");

            signIn();
            chooseTheModel(model);
            keepTheKeyFrom(elsewhere);
            setTheRest(ntfy);
            reviewInBothLanguages();
            editByHand();
            setUpTheRig(rig);
            scheduleAJob();
            spendAndRaiseTheBudget();
            user.follow("Jobs");
            PlaywrightAssertions.assertThat(page.locator("#jobs")).containsText(RESULT);
            ntfy.write(TOPIC, "Look at the weather from afar");
            await().atMost(PATIENCE)
                    .until(() ->
                            model.seen().stream().anyMatch(seen -> seen.text().contains("from afar")));
            await().atMost(PATIENCE).until(() -> ntfy.read(TOPIC).toString().contains(RESULT));

            assertThat(user.faults()).isEmpty();
            assertThat(server.output()).doesNotContain("died");
        }
    }

    /** As under Compose, where the other services can read config.toml. */
    @Test
    void anAgentWithAKeyFileTakesAHandwrittenKeyOutOfTheSettings() throws Exception {
        try (var installed = new Installation()) {
            installation = installed;
            Path keys = installed.home().resolve("keys/keys.json");
            installed.setVariable(Home.KEYS_VARIABLE, keys.toString());
            installed.set("agent.address", Loopback.HOST + ":" + installed.port());
            installed.set("server.grpc_address", Loopback.HOST + ":" + (installed.port() + 1));
            Files.writeString(config(), HANDWRITTEN + "[provider]\nqwen_api_key = 'sk-typed'\n");

            try (Command agent = installed.runService("agent-service")) {
                await().atMost(PATIENCE).until(() -> !Files.readString(config()).contains("sk-typed"));
                assertThat(agent.output()).doesNotContain("sk-typed");
            }

            assertThat(config()).content().startsWith(HANDWRITTEN);
            assertThat(installed.run("models").outputOnExit(0)).contains("key from provider.qwen_api_key in " + keys);
        }
    }

    private static Installation withHandwrittenSettings() throws IOException {
        var installation = new Installation();
        Files.writeString(installation.home().resolve("config.toml"), HANDWRITTEN);
        installation.set("budget.session_tokens", "500000");
        return installation;
    }

    private void signIn() throws Exception {
        assertThat(page.navigate("/settings").status()).isEqualTo(401);
        user.review("settings-1-sign-in");
        for (String path : List.of("", "/test-model", "/test-notification", "/passcode", "/forget-passcode")) {
            var form =
                    RequestOptions.create().setHeader("Origin", user.origin()).setForm(FormData.create());
            assertThat(page.request().post("/settings" + path, form).status()).isEqualTo(401);
        }
        assertThat(page.request().get("/settings/models?provider=local").status())
                .isEqualTo(401);

        user.signIn(installation);
        await("the agent, which starts last")
                .atMost(PATIENCE)
                .pollInSameThread()
                .until(() -> page.navigate("/settings").ok());
    }

    private void chooseTheModel(MockProvider model) {
        user.awaitText("No model is chosen yet");
        user.review("settings-2-bare");
        user.follow("Moonshot");
        page.waitForURL("**/settings?provider=moonshot");
        user.fill("Provider's address", model.baseUrl());
        user.fill("API key", "sk-wrong");
        refuse("#model", "refused this key");
        user.fill("API key", MockProvider.KEY);
        save("#model", SAVED);

        user.awaitText("Models on offer: 1");
        assertThat(page.locator("#models option").getAttribute("value")).isEqualTo("kimi-k2.6");
        user.fill("Model's name", "kimi-k2");
        refuse("#model", "Did you mean moonshot/kimi-k2.6?");
        user.fill("Model's name", "kimi-k2.6");
        save("#model", SAVED);
        user.press("Test the model");
        user.awaitText("It saw the picture");
    }

    private void keepTheKeyFrom(MockProvider elsewhere) {
        user.fill("Provider's address", elsewhere.baseUrl());
        refuse("#model", "never sent to a new address");
        assertThat(config()).content().doesNotContain(elsewhere.baseUrl());
        page.locator("#model form.fields").evaluate("form => form.reset()");
    }

    private void setTheRest(NtfyServer ntfy) throws Exception {
        PlaywrightAssertions.assertThat(page.getByLabel("Tokens a session")).isDisabled();
        user.awaitText("PHYSICLAW_BUDGET_SESSION_TOKENS");
        user.fill("Money a day", "20");
        user.fill("Currency", "CNY");
        user.fill("Input", "6.5");
        refuse("#budget", "all three prices");
        user.fill("Cached input", "1.1");
        user.fill("Output", "27");
        save("#budget", SAVED);

        page.getByLabel("Time zone").selectOption(ZONE.getId());
        save("#time", SAVED);

        user.fill("Topic's address", ntfy.addressOf(TOPIC));
        user.fill("Access token", ntfy.token());
        save("#notifications", SAVED);
        user.press("Send a test");
        user.awaitText("A test notification was sent");
        await().atMost(PATIENCE).until(() -> ntfy.read(TOPIC).toString().contains("Notifications reach you"));

        page.locator("[name=digits]").fill(PASSCODE);
        user.fill("Once more", "583921");
        refuse("#passcode", "differ");
        user.fill("Once more", PASSCODE);
        save("#passcode", "The passcode is saved");
        user.awaitText("One is saved");

        assertThat(page.content()).doesNotContain(MockProvider.KEY, ntfy.token(), TOPIC, PASSCODE);
        assertThat(config()).content().startsWith(HANDWRITTEN);
        assertThat(modeOfConfig()).isEqualTo("rw-------");
    }

    private void reviewInBothLanguages() {
        user.review("settings-3-saved");
        user.reviewInChinese("settings-4-saved", "有 1 个可用模型");
        user.press("中文");
        user.press("测试模型");
        user.awaitText("它看到了图片");
        user.press("English");
        user.awaitText("What you save counts at once");
    }

    /** The page is still open from before, and saving it must keep what was changed meanwhile. */
    private void editByHand() throws IOException {
        rewriteConfig("CNY", "NPR");
        Files.setPosixFilePermissions(config(), PosixFilePermissions.fromString("rw-r--r--"));
        await().atMost(PATIENCE).until(() -> modeOfConfig().equals("rw-------"));
        user.fill("Money a day", "30");
        save("#budget", SAVED);
        PlaywrightAssertions.assertThat(page.getByLabel("Currency")).hasValue("NPR");

        rewriteConfig("max_turns", "max_trns");
        page.reload();
        user.awaitText("Did you mean engine.max_turns?");
        user.review("settings-5-mistake");
        rewriteConfig("max_trns", "max_turns");
    }

    private void setUpTheRig(Simulator rig) throws Exception {
        user.follow("Set-up");
        user.fill("type its address", rig.armPort());
        page.getByLabel("This is the plotter").check();
        user.press("Connect");
        user.awaitText("Choose the camera");
        user.fill("type its address", rig.cameraSource());
        user.press("Connect");
        rig.hands().openPage(page.locator("#address").innerText());
        user.awaitText("The phone has the page open");
        user.follow("Continue");
        user.awaitText("The screen spans about 1");
        user.follow("Continue");
        user.press("Show the circle");
        user.awaitText("Slide the carriage by hand");
        rig.hands().placeTip();
        user.press("Calibrate");
        page.locator("#calibration a.primary").waitFor(new Locator.WaitForOptions().setTimeout(300_000));
        rig.hands().goHome();
    }

    /** It is due soon only in the zone that was chosen on the page. */
    private void scheduleAJob() {
        user.follow("Jobs");
        user.awaitText(ZONE.getId());
        user.fill("Name", "weather");
        user.fill("Task", "Look at the weather on time");
        LocalDateTime soon = LocalDateTime.now(ZONE).plusSeconds(75).truncatedTo(ChronoUnit.MINUTES);
        page.locator("[name=repeat]").selectOption("once");
        page.locator("[name=once]").fill(soon.toLocalDate().toString());
        user.fill("Time of day", soon.toLocalTime().toString());
        user.press("Add job");
        user.awaitText("Next on");
    }

    private void spendAndRaiseTheBudget() throws IOException {
        runATask("Spend some tokens");
        setTokensADay("1");
        user.follow("Live");
        user.awaitText("Today's budget of 1 tokens is spent");
        setTokensADay("2000000");
        runATask("Go on after the page has raised the budget");

        setTokensADay("2");
        user.follow("Live");
        user.awaitText("Today's budget of 2 tokens is spent");
        rewriteConfig("day_tokens = 2", "day_tokens = 2_000_000");
        runATask("Go on after an editor has raised the budget");
    }

    private void setTokensADay(String tokens) {
        page.navigate("/settings");
        user.fill("Tokens a day", tokens);
        save("#budget", SAVED);
    }

    private void runATask(String task) {
        page.navigate("/");
        user.fill("Task", task);
        user.press("Run");
        PlaywrightAssertions.assertThat(page.locator("#task"))
                .containsText(Pattern.compile(task + "[\\s\\S]*" + RESULT));
    }

    /** Until the page has been loaded again. */
    private void save(String section, String notice) {
        page.evaluate("document.body.id = 'before-saving'");
        saveButtonOf(section).click();
        page.locator("body:not(#before-saving)").waitFor();
        page.waitForLoadState();
        assertThat(page.locator("#notice").textContent()).contains(notice);
    }

    private void refuse(String section, String reason) {
        saveButtonOf(section).click();
        PlaywrightAssertions.assertThat(page.locator("#notice.bad")).containsText(reason);
        PlaywrightAssertions.assertThat(page.locator("form[aria-busy]")).hasCount(0);
    }

    private Locator saveButtonOf(String section) {
        return page.locator(section).getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName("Save"));
    }

    private void rewriteConfig(String from, String to) throws IOException {
        Files.writeString(config(), Files.readString(config()).replace(from, to));
    }

    private Path config() {
        return installation.home().resolve("config.toml");
    }

    private String modeOfConfig() throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(config()));
    }

    private static Move nextMove(Seen seen) {
        return seen.tools().contains("report")
                ? Move.calling(Call.of("report", Map.of("colour", seen.pictures() > 0 ? "yellow" : "none")))
                : Move.noting("Done", Call.endSession("DONE", RESULT));
    }
}
