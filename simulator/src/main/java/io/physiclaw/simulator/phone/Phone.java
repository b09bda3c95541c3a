package io.physiclaw.simulator.phone;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.browser.PageFault;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.keyboard.Design;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Notice;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import io.physiclaw.simulator.world.Touchscreen;
import java.awt.Color;
import java.net.URI;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material.Material;

/** The built-in phone. It hands out unchanging paintings, so drawing one never holds up a touch. */
public final class Phone implements Touchscreen, AutoCloseable {
    private static final App.Launcher PAGE_ICON =
            new App.Launcher("PhysiClaw", Material.TOUCH_APP, new Color(0x37474F));
    private static final long MESSAGE_BANNER_FOR = 6 * Micros.SECOND;

    private final PhoneModel model;
    private final BrowserBars browserBars;
    private final Dice dice;
    private final Facilities system;
    private final Browser browser;
    private final List<App> apps;
    private final HomeScreen home;
    private final Screenshots screenshots;
    private final Shell shell;
    private final Lock lock;
    private final Banner banner;
    private final Display display;
    private final GestureRecognizer gestures;
    private final Set<ShortcutFault> shortcutFaults = EnumSet.noneOf(ShortcutFault.class);
    private Optional<Shortcuts> shortcuts = Optional.empty();
    private @Nullable Painting cover;
    private long changedAt = Micros.now();

    public Phone(PhoneModel model, BrowserBars browserBars, List<App> installed, Dice dice) {
        this.model = model;
        this.browserBars = browserBars;
        this.dice = dice;
        system = Facilities.of(model, dice);
        screenshots = new Screenshots(system, this::capture, dice.again());
        shell = new Shell(system, screenshots);
        home = shell.home();
        browser = new Browser(system, browserBars, shell, this::change);
        apps = Stream.concat(installed.stream(), Stream.of(browser)).toList();
        apps.forEach(app -> home.add(new AppIcon(app.launcher(), app.place(), app::badge, () -> shell.launch(app))));
        lock = new Lock(system, dice);
        banner = new Banner(model, system.timers());
        display = new Display(system, shell, lock, banner, screenshots);
        system.photos().add(capture());
        gestures = new GestureRecognizer(model, display::targetAt);
    }

    @Override
    public synchronized void sense(TouchPhase phase, Fraction place, long atMicros) {
        if (cover == null) {
            var point = new Point(place.x() * model.width(), place.y() * model.height());
            change(atMicros, () -> {
                lock.keepAwake();
                boolean onPage = display.targetAt(point).equals(shell)
                        && inFront(browser).filter(app -> app.exposedAt(point)).isPresent();
                browser.sense(phase, point, atMicros, onPage, gestures.edgeGesture());
                gestures.sense(phase, point, atMicros);
            });
        }
    }

    public synchronized void advanceTo(long micros) {
        if (system.timers().advanceTo(micros)) {
            refresh(micros);
        }
    }

    public synchronized Painting painting() {
        return cover != null ? cover : display.painting();
    }

    public synchronized PhoneTruth truth() {
        Map<String, Record> states = new LinkedHashMap<>();
        apps.forEach(app -> Optional.ofNullable(app.state())
                .ifPresent(state -> states.put(app.launcher().caption().toLowerCase(Locale.ROOT), state)));
        states.put("home", home.state());
        states.put("switcher", shell.state());
        states.put("keyboard", system.keyboard().state());
        states.put("clipboard", system.clipboard().state());
        states.put("notifications", system.notifications().state());
        states.put("tiles", shell.tiles().state());
        states.put("lock", lock.state());
        shortcuts.ifPresent(installed -> states.put("shortcuts", installed.state()));
        long changedAtMs = Micros.toEpochMillis(changedAt);
        if (cover != null) {
            return new PhoneTruth("show", List.of(), changedAtMs, states);
        }
        List<PhoneTruth.Listed> elements = display.elements().stream()
                .map(element -> new PhoneTruth.Listed(element.kind(), element.text(), model.edgesOf(element.box())))
                .toList();
        return new PhoneTruth(display.name(), elements, changedAtMs, states);
    }

    public Fraction middleOfViewport() {
        return model.toFraction(browserBars.viewport().centre());
    }

    public void openPage(URI url, WebView view) {
        change(() -> {
            lock.open();
            shell.launch(browser);
        });
        loadPage(url, view);
    }

    /** Replaces the browser's tab, and closes the view that it had. */
    public void loadPage(URI url, WebView view) {
        Optional<WebView> replaced;
        synchronized (this) {
            replaced = browser.takeTab();
            change(() -> browser.load(view, url));
        }
        replaced.ifPresent(WebView::close);
    }

    /** @param load starts loading the page, and must not wait for it */
    public void addPageToHome(Runnable load) {
        change(() -> home.add(new AppIcon(PAGE_ICON, new Place.OnPage(0), () -> 0, () -> {
            shell.launch(browser);
            load.run();
        })));
    }

    public void goHome() {
        change(() -> {
            lock.open();
            banner.hide();
            display.setAlert(false);
            shell.tidy();
        });
    }

    public void open(String caption) {
        change(() -> shell.launch(named(caption)));
    }

    public void clearText() {
        change(() -> apps.forEach(App::forget));
    }

    public void write(String caption, String text) {
        change(() -> named(caption).write(text));
    }

    public void resetApps() {
        change(() -> {
            apps.forEach(App::reset);
            system.notifications().clear();
            system.photos().keepOnlyOldest();
        });
    }

    public void chooseKeyboard(String name) {
        change(() -> system.keyboard().choose(Design.named(name, model.ios())));
    }

    public void chooseLanguage(String code) {
        change(() -> system.language().choose(code));
    }

    public void setPasscode(String digits) {
        change(() -> lock.setPasscode(digits));
    }

    public void lock() {
        change(lock::darken);
    }

    public void setAutoLock(int idleSeconds) {
        change(() -> lock.setAutoLock(idleSeconds * Micros.SECOND));
    }

    public void receive(String from, String text) {
        receive("Messages", from, text);
    }

    /** A chat app puts it in the sender's thread. For any other app it is only a notification. */
    public void receive(String caption, String from, String text) {
        App app = named(caption);
        change(() -> {
            Optional<Screen> thread = app.receive(from, text);
            String screen = thread.orElseGet(app::firstScreen).name();
            var notice = new Notice(app.launcher(), from, text);
            Runnable open = () -> {
                RunningApp opened = shell.launch(app);
                opened.rewind();
                thread.ifPresent(opened::open);
            };
            system.notifications().post(new Notifications.Entry(notice, screen, open));
            if (lock.locked()) {
                lock.announce(notice);
            } else if (inFront(app)
                    .filter(front -> front.screenName().equals(screen))
                    .isEmpty()) {
                banner.show(notice, MESSAGE_BANNER_FOR, open);
            }
        });
    }

    public void installShortcuts(ShortcutRequests requests) {
        if (!model.ios()) {
            throw new Problem("Only an iPhone has Shortcuts. Start the simulator with --phone ios.");
        }
        change(() -> {
            shortcuts.ifPresent(Shortcuts::close);
            var installed =
                    new Shortcuts(system, screenshots, requests, new ShortcutsHost(), shortcutFaults, dice.again());
            shortcutFaults.forEach(installed::faultChanged);
            shortcuts = Optional.of(installed);
            display.add(installed);
        });
    }

    public void setFault(ShortcutFault fault, boolean faulty) {
        change(() -> {
            if (faulty) {
                shortcutFaults.add(fault);
            } else {
                shortcutFaults.remove(fault);
            }
            shortcuts.ifPresent(installed -> installed.faultChanged(fault));
        });
    }

    /** Covers the whole screen, or uncovers it. */
    public synchronized void cover(@Nullable Painting picture) {
        if (!Objects.equals(cover, picture)) {
            cover = picture;
            changedAt = Math.max(changedAt, Micros.now());
        }
    }

    public void setLocked(boolean locked) {
        change(locked ? lock::darken : lock::open);
    }

    public void setAlert(boolean shown) {
        change(() -> display.setAlert(shown));
    }

    public void setRefusing(boolean refusesNextPress) {
        change(() -> system.toast().setArmed(refusesNextPress));
    }

    public void setFault(PageFault fault, boolean faulty) {
        change(() -> browser.setFault(fault, faulty));
    }

    public void setBlackBars(boolean black) {
        change(() -> browser.setBlackBars(black));
    }

    public void setPastePrompt(boolean asks) {
        change(() -> system.clipboard().setAsks(asks));
    }

    public void setDimmed(boolean dimmed) {
        change(() -> display.setDimmed(dimmed));
    }

    @Override
    public void close() {
        Optional<WebView> tab;
        synchronized (this) {
            shortcuts.ifPresent(Shortcuts::close);
            tab = browser.takeTab();
        }
        tab.ifPresent(WebView::close);
    }

    private void change(Runnable action) {
        change(Micros.now(), action);
    }

    private synchronized void change(long at, Runnable action) {
        advanceTo(at);
        action.run();
        refresh(at);
    }

    private void refresh(long at) {
        Optional<RunningApp> seen = shell.frontApp().filter(app -> !lock.locked());
        seen.ifPresent(app -> app.app().seen(app.screenName()));
        seen.ifPresent(app -> system.notifications().dismiss(app.screenName()));
        system.keyboard().serve(seen.map(RunningApp::focused).orElse(null));
        browser.setVisible(inFront(browser).isPresent());
        if (display.refresh() && cover == null) {
            changedAt = Math.max(changedAt, at);
        }
    }

    private App named(String caption) {
        return apps.stream()
                .filter(installed -> installed.launcher().caption().equals(caption))
                .findFirst()
                .orElseThrow(() -> new Problem("No app is called \"%s\". Give its whole caption.".formatted(caption)));
    }

    private Photo capture() {
        return display.capture();
    }

    private Optional<RunningApp> inFront(App app) {
        return shell.frontApp().filter(front -> front.app().equals(app) && !lock.locked());
    }

    private final class ShortcutsHost implements Shortcuts.Host {
        @Override
        public boolean locked() {
            return lock.locked();
        }

        @Override
        public void announce(Notice notice, long duration) {
            banner.show(notice, duration, () -> {});
        }

        @Override
        public void change(Runnable action) {
            Phone.this.change(action);
        }
    }
}
