package io.physiclaw.simulator;

import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.phone.ShortcutRequests;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.function.Supplier;

/** What a person does at the rig. */
public final class Hands {
    private static final double CARELESSNESS_MM = 5;

    private final Phone phone;
    private final Plotter plotter;
    private final Glass glass;
    private final Supplier<WebView> webViews;
    private final Dice dice;

    Hands(Phone phone, Plotter plotter, Glass glass, Supplier<WebView> webViews, Dice dice) {
        this.phone = phone;
        this.plotter = plotter;
        this.glass = glass;
        this.webViews = webViews;
        this.dice = dice;
    }

    /** As if its QR code were scanned. */
    public void openPage(String url) {
        phone.openPage(address(url), webViews.get());
    }

    /** Each tap on the icon loads the page afresh. */
    public void addPageToHome(String url) {
        URI address = address(url);
        phone.addPageToHome(() -> DaemonThreads.named("page-icon")
                .newThread(() -> phone.loadPage(address, webViews.get()))
                .start());
    }

    public void installShortcuts(String screenshotUrl, String clipboardUrl) {
        phone.installShortcuts(new ShortcutRequests(address(screenshotUrl), address(clipboardUrl)));
    }

    public void chooseKeyboard(String name) {
        phone.chooseKeyboard(name.strip());
    }

    public void chooseLanguage(String code) {
        phone.chooseLanguage(code.strip());
    }

    /** Leaves text in an app's field, as an earlier use would have. */
    public void write(String app, String text) {
        phone.write(app, text);
    }

    /** Empties the note and every draft. */
    public void clearText() {
        phone.clearText();
    }

    /** Also empties the cart, and deletes the saved stories and the new alarms and screenshots. */
    public void resetApps() {
        phone.resetApps();
    }

    public void setPasscode(String digits) {
        phone.setPasscode(digits.strip());
    }

    public void lock() {
        phone.lock();
    }

    /** @param idleSeconds or 0 for never */
    public void setAutoLock(int idleSeconds) {
        if (idleSeconds < 0) {
            throw new Problem("The idle time cannot be negative. Send whole seconds, or 0 for never.");
        }
        phone.setAutoLock(idleSeconds);
    }

    public void message(String from, String text) {
        message("Messages", from, text);
    }

    public void message(String app, String from, String text) {
        if (from.isBlank() || text.isBlank()) {
            throw new Problem("A message needs a sender and a text. Give both.");
        }
        phone.receive(app, from, text);
    }

    /** Pushes the carriage to about the middle of the browser's viewport. */
    public synchronized void placeTip() {
        plotter.pushTo(
                glass.placement().toTable(phone.middleOfViewport()).plus(anyWay(dice.between(0, CARELESSNESS_MM))));
    }

    /** Unlocks the phone, shows the first home page, and puts every app back on its first screen. */
    public void goHome() {
        phone.goHome();
    }

    private static URI address(String url) {
        String refusal = "The phone opens only addresses of the form http://host:port/path.";
        try {
            var address = new URI(url.strip());
            if (!"http".equals(address.getScheme()) || address.getHost() == null || address.getPort() > 65535) {
                throw new Problem(refusal);
            }
            return address;
        } catch (URISyntaxException e) {
            throw new Problem(refusal, e);
        }
    }

    private TablePoint anyWay(double millimetres) {
        return TablePoint.polar(millimetres, dice.plusOrMinus(Math.PI));
    }
}
