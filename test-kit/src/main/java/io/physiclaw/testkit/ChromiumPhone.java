package io.physiclaw.testkit;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.chromium.Chromium;
import io.physiclaw.simulator.chromium.ChromiumWebView;
import java.io.IOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * Puts Chromium behind the simulated phone's browser, and web apps in it. Give {@link #newTab} to the simulator's
 * {@code withWebViews}.
 */
public final class ChromiumPhone implements AutoCloseable {
    private final Chromium chromium = new Chromium();
    private final WebApps apps;
    private volatile @Nullable ChromiumWebView tab;

    public ChromiumPhone() throws IOException {
        apps = new WebApps();
    }

    public WebView newTab() {
        var made = chromium.newTab();
        tab = made;
        return made;
    }

    /**
     * Returns once the page has loaded.
     *
     * @param path below {@code system-tests/clients}, with any query
     */
    public void open(Simulator simulator, String path) {
        open(simulator, apps.address(path));
    }

    public void open(Simulator simulator, URI page) {
        simulator.hands().openPage(page.toString());
        evaluate("document.fonts.ready.then(() => true)");
    }

    /** The value of a JavaScript expression in the newest tab. A promise is awaited. */
    public JsonNode evaluate(String expression) {
        return requireNonNull(tab, "No page is open").evaluate(expression);
    }

    @Override
    public void close() {
        apps.close();
        chromium.close();
    }
}
