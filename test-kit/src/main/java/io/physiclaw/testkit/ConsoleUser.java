package io.physiclaw.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.simulator.chromium.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A person at the console, in Chromium. */
public final class ConsoleUser implements AutoCloseable {
    private static final Path SCREENSHOTS = Installation.ROOT.resolve("system-tests/target/console");
    private static final int PATIENCE_MS = 90_000;

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final List<String> faults = new ArrayList<>();
    private final String origin;
    private final Page page;
    private Seat seat = Seat.DESK;

    /** What the person looks at. */
    public enum Seat {
        DESK(1280, 800),
        PHONE(390, 844);

        private final int width;
        private final int height;

        Seat(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    public ConsoleUser(int port) {
        origin = "http://%s:%d".formatted(Loopback.HOST, port);
        page = playwright
                .chromium()
                .launch(launchOptions())
                .newContext(new Browser.NewContextOptions().setBaseURL(origin))
                .newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        page.onResponse(response -> {
            if (response.status() == 500) {
                faults.add(response.url() + " gave " + response.status());
            }
        });
        page.onDialog(dialog -> dialog.accept());
        sitAt(Seat.DESK);
    }

    public static BrowserType.LaunchOptions launchOptions() {
        return new BrowserType.LaunchOptions()
                .setExecutablePath(Chromium.executable())
                .setArgs(Chromium.OFFLINE_FLAGS);
    }

    public Page page() {
        return page;
    }

    public String origin() {
        return origin;
    }

    /** Script errors, breaches of the policy, failures of the server, and pages that are unfit for a phone. */
    public List<String> faults() {
        return faults;
    }

    public void sitAt(Seat next) {
        seat = next;
        look(page, next, ColorScheme.LIGHT);
    }

    public void signIn(Installation installation) throws IOException, InterruptedException {
        page.navigate(installation.run("console").awaitLine("/sign-in?code=").strip());
        press("Sign in this browser");
        awaitText("Signed in as the owner");
    }

    public void press(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .first()
                .click();
    }

    public void follow(String link) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link))
                .first()
                .click();
    }

    public void fill(String label, String text) {
        page.getByLabel(label).first().fill(text);
    }

    public void awaitText(String text) {
        page.getByText(text).first().waitFor();
    }

    /** A row of the listing, once the screen shows it. */
    public Locator row(String label) {
        Locator row = page.locator("#listing button")
                .filter(new Locator.FilterOptions().setHas(page.locator(".id.text")))
                .filter(new Locator.FilterOptions().setHasText(label))
                .first();
        row.waitFor();
        return row;
    }

    /** Of a row's box on the picture, in fractions of the screen. */
    public List<Double> centreOf(Locator row) {
        BoundingBox box = boxOf("#screen [data-row='%s']".formatted(row.getAttribute("data-row")));
        BoundingBox picture = boxOf("#screen img");
        return List.of(
                (box.x + box.width / 2 - picture.x) / picture.width,
                (box.y + box.height / 2 - picture.y) / picture.height);
    }

    /** Presses the pointer on the phone's picture at one place, in fractions of the screen, and lifts it at another. */
    public void drag(List<Double> from, List<Double> to) {
        page.locator(".phone:not(.unsteady) [data-screen]").waitFor();
        BoundingBox picture = boxOf("#screen img");
        page.mouse().move(picture.x + from.get(0) * picture.width, picture.y + from.get(1) * picture.height);
        page.mouse().down();
        if (!to.equals(from)) {
            page.mouse().move(picture.x + to.get(0) * picture.width, picture.y + to.get(1) * picture.height);
        }
        page.mouse().up();
    }

    /** Until the gesture has ended and its view is shown. */
    public void awaitArm() {
        page.locator("body:not(.moving)").waitFor();
    }

    /** Saves the page as a desktop shows it, and as a phone in dark mode does. */
    public void review(String name) {
        page.waitForLoadState();
        inspect(page, Seat.DESK, ColorScheme.LIGHT, name + "-desktop");
        inspect(page, Seat.PHONE, ColorScheme.DARK, name + "-phone-dark");
        sitAt(seat);
    }

    /**
     * Opens the same page in a Chinese browser, and saves it in the other two themes once it shows the text.
     *
     * @return all that it says
     */
    public String reviewInChinese(String name, String text) {
        try (BrowserContext chinese = Objects.requireNonNull(page.context().browser())
                .newContext(new Browser.NewContextOptions().setLocale("zh-CN"))) {
            chinese.addCookies(page.context().cookies());
            Page same = chinese.newPage();
            same.setDefaultTimeout(PATIENCE_MS);
            same.onPageError(faults::add);
            same.navigate(page.url());
            same.getByText(text).first().waitFor();
            inspect(same, Seat.DESK, ColorScheme.DARK, name + "-chinese-desktop-dark");
            inspect(same, Seat.PHONE, ColorScheme.LIGHT, name + "-chinese-phone");
            return same.locator("body").innerText();
        }
    }

    @Override
    public void close() {
        try (playwright) {
            photograph(page, "last");
        }
    }

    private BoundingBox boxOf(String selector) {
        return Objects.requireNonNull(page.locator(selector).boundingBox(), selector);
    }

    private void inspect(Page shown, Seat from, ColorScheme theme, String name) {
        look(shown, from, theme);
        photograph(shown, name);
        if (Boolean.TRUE.equals(shown.evaluate("document.documentElement.scrollWidth > innerWidth"))) {
            faults.add(name + " is wider than its window");
        }
        if (!shown.locator("button.stop").isVisible()) {
            faults.add(name + " has no stop button");
        }
    }

    private static void look(Page shown, Seat from, ColorScheme theme) {
        shown.setViewportSize(from.width, from.height);
        shown.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
    }

    private static void photograph(Page shown, String name) {
        shown.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(SCREENSHOTS.resolve(name + ".jpg")));
    }
}
