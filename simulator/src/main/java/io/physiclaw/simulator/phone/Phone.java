package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import io.physiclaw.simulator.world.Touchscreen;
import java.net.URI;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in phone. It hands out unchanging paintings, so drawing one never holds up a touch. */
public final class Phone implements Touchscreen, AutoCloseable {
    private final PhoneModel model;
    private final BrowserBars browserBars;
    private final Browser browser;
    private final List<App> apps;
    private final Screens screens;
    private final GestureRecognizer gestures;
    private @Nullable Painting screenshot;
    private Painting content;
    private long changedAt = Micros.now();

    public Phone(PhoneModel model, BrowserBars browserBars, List<App> installed, Dice dice) {
        this.model = model;
        this.browserBars = browserBars;
        browser = new Browser(model, browserBars);
        apps = Stream.concat(installed.stream(), Stream.of(browser)).toList();
        screens = new Screens(model, HomeScreen.of(apps, dice));
        gestures = new GestureRecognizer(model, screens, this::press);
        content = screens.painting();
    }

    @Override
    public synchronized void sense(TouchPhase phase, Fraction place, long atMicros) {
        if (screenshot == null) {
            var point = new Point(place.x() * model.width(), place.y() * model.height());
            change(atMicros, () -> {
                browser.sense(phase, point, screens.name().equals(Browser.SCREEN));
                gestures.sense(phase, point, atMicros);
            });
        }
    }

    public synchronized void advanceTo(long micros) {
        if (screens.animating()) {
            change(micros, () -> {});
        }
    }

    public synchronized Painting painting() {
        return screenshot != null
                ? screenshot
                : Paintings.Stack.of(content, systemBars().painting(), new DeadPixels(model));
    }

    public synchronized PhoneTruth truth() {
        Map<String, Record> states = new LinkedHashMap<>();
        apps.forEach(app -> states.put(app.launcher().caption().toLowerCase(Locale.ROOT), app.state()));
        long changedAtMs = Micros.toEpochMillis(changedAt);
        if (screenshot != null) {
            return new PhoneTruth("show", List.of(), changedAtMs, states);
        }
        List<PhoneTruth.Listed> elements = Stream.concat(systemBars().elements().stream(), screens.elements().stream())
                .map(element -> PhoneTruth.Listed.of(element, model))
                .toList();
        return new PhoneTruth(screens.name(), elements, changedAtMs, states);
    }

    public Fraction middleOfViewport() {
        return model.toFraction(browserBars.viewport().centre());
    }

    /** The phone closes the view when another replaces it. */
    public void openPage(URI url, WebView view) {
        Optional<WebView> replaced;
        synchronized (this) {
            replaced = browser.takeTab();
            change(Micros.now(), () -> {
                browser.replaceTab(view, url);
                screens.switchTo(browser.firstScreen());
            });
            view.open(url, browser.device(), painting -> change(Micros.now(), () -> browser.repaint(view, painting)));
        }
        replaced.ifPresent(WebView::close);
    }

    public void goHome() {
        change(Micros.now(), screens::goHome);
    }

    /** Covers the whole screen, or uncovers it. */
    public void cover(@Nullable Painting picture) {
        change(Micros.now(), () -> screenshot = picture);
    }

    public void setBlackBars(boolean black) {
        change(Micros.now(), () -> browser.setBlackBars(black));
    }

    @Override
    public void close() {
        Optional<WebView> tab;
        synchronized (this) {
            tab = browser.takeTab();
        }
        tab.ifPresent(WebView::close);
    }

    private synchronized void change(long at, Runnable action) {
        screens.advanceTo(at);
        action.run();
        Painting after = screenshot != null ? screenshot : screens.painting();
        if (!after.equals(content)) {
            content = after;
            changedAt = Math.max(changedAt, at);
        }
    }

    private void press(Press press, Point point) {
        systemBars().actionAt(press, point).ifPresentOrElse(Runnable::run, () -> screens.press(press, point));
    }

    private Layer systemBars() {
        LocalTime time = LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES);
        return SystemBars.layOut(model, screens.dark(), time, screens);
    }
}
