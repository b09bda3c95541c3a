package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.browser.PageFault;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.awt.Color;
import java.awt.Dimension;
import java.net.URI;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material.Material;

/** A browser with one tab. */
final class Browser implements App {
    /** What Safari reports against fingerprinting. */
    private static final List<Dimension> FALSE_SCREENS =
            List.of(new Dimension(320, 568), new Dimension(375, 667), new Dimension(390, 844), new Dimension(414, 896));

    /** @param address without the query, which may hold a secret */
    record State(String address) {}

    private final Facilities system;
    private final PhoneModel model;
    private final BrowserBars bars;
    private final Shell shell;
    private final Consumer<Runnable> change;
    private final Set<PageFault> faults = EnumSet.noneOf(PageFault.class);
    private @Nullable Tab tab;
    private String address = "";
    private Painting content = Paintings.Stack.of();
    private boolean blackBars;
    private boolean visible;
    private boolean touchingPage;

    /** @param change runs an action on the phone, from any thread */
    Browser(Facilities system, BrowserBars bars, Shell shell, Consumer<Runnable> change) {
        this.system = system;
        this.bars = bars;
        this.shell = shell;
        this.change = change;
        model = system.model();
    }

    @Override
    public Launcher launcher() {
        return new Launcher("Browser", Material.EXPLORE, new Color(0x1E88E5));
    }

    @Override
    public Screen firstScreen() {
        return new Screen("browser", page -> {
            Box viewport = bars.viewport();
            Point origin = origin();
            bars.layOut(page, model, address.isEmpty() ? "New tab" : address, blackBars);
            page.fixed().fill(viewport, 0, Color.WHITE);
            page.fixed().add(new Paintings.Placed(content, origin, 1, viewport));
            focusedField().ifPresent(field -> {
                Box box = field.box().shifted(origin.x(), origin.y());
                page.fixed().on(Press.LONG_PRESS, box, () -> page.navigator().offerEditMenu(field, box));
            });
        });
    }

    @Override
    public State state() {
        return new State(address);
    }

    void load(WebView view, URI url) {
        var loading = new Tab(view);
        tab = loading;
        address = url.getHost() + url.getPath();
        content = Paintings.Stack.of();
        touchingPage = false;
        focus(null);
        view.attach(loading);
        view.setVisible(visible);
        faults.forEach(fault -> view.setFault(fault, true));
        view.open(url, device(), painting -> loading.ifCurrent(() -> content = painting));
    }

    Optional<WebView> takeTab() {
        Optional<WebView> taken = Optional.ofNullable(tab).map(open -> open.view);
        tab = null;
        return taken;
    }

    /** It holds for pages that are loaded later too. */
    void setFault(PageFault fault, boolean faulty) {
        boolean changed = faulty ? faults.add(fault) : faults.remove(fault);
        if (changed && tab != null) {
            tab.view.setFault(fault, faulty);
        }
    }

    void setBlackBars(boolean black) {
        blackBars = black;
    }

    void setVisible(boolean seen) {
        if (tab != null && seen != visible) {
            tab.view.setVisible(seen);
        }
        visible = seen;
    }

    /** A contact belongs to the page if it began there, until the system claims it. On iOS, Back is the browser's. */
    void sense(TouchPhase phase, Point point, long at, boolean exposed, Optional<EdgeGesture> edge) {
        if (phase == TouchPhase.DOWN) {
            touchingPage = exposed && bars.viewport().contains(point);
        }
        if (touchingPage && tab != null) {
            double x = reported(point.x() - origin().x());
            double y = reported(point.y() - origin().y());
            touchingPage = phase == TouchPhase.DOWN
                    || edge.filter(gesture -> gesture != EdgeGesture.BACK || !model.ios())
                            .isEmpty();
            if (touchingPage) {
                tab.view.touch(phase, x, y, at);
            } else {
                tab.view.cancelTouch(x, y);
            }
        }
    }

    private WebView.Device device() {
        Dimension screen = faults.contains(PageFault.PAGE_FALSE_SCREEN) && model.ios()
                ? FALSE_SCREENS.stream()
                        .filter(size -> size.width >= model.width())
                        .findFirst()
                        .orElse(FALSE_SCREENS.get(FALSE_SCREENS.size() - 1))
                : new Dimension(model.width(), model.height());
        return new WebView.Device(
                screen.width,
                screen.height,
                (int) bars.viewport().width(),
                (int) bars.viewport().height(),
                model.pixelRatio(),
                model.platform().userAgent());
    }

    /** The page slides up if the keyboard would hide its focused field. */
    private Point origin() {
        Box viewport = bars.viewport();
        double room = system.keyboard().area().y() - viewport.y() - 12;
        double hidden = focusedField().map(field -> field.box().bottom() - room).orElse(0.0);
        return new Point(viewport.x(), viewport.y() - Math.max(0, hidden));
    }

    private Optional<WebField> focusedField() {
        return shell.find(this).map(RunningApp::focused).map(WebField.class::cast);
    }

    private void focus(@Nullable WebField field) {
        shell.find(this).ifPresent(running -> running.focus(field));
    }

    private double reported(double cssPixels) {
        return model.ios() ? Math.rint(cssPixels) : cssPixels;
    }

    private final class Tab implements WebView.Host {
        private final WebView view;
        private final WebField field;

        Tab(WebView view) {
            this.view = view;
            field = new WebField(view);
        }

        @Override
        public void focused(Box box, String beforeCursor) {
            ifCurrent(() -> {
                field.update(box, beforeCursor);
                focus(field);
            });
        }

        @Override
        public void blurred() {
            ifCurrent(() -> focus(null));
        }

        @Override
        public void copy(String text) {
            ifCurrent(() -> system.clipboard().set(text, launcher().caption()));
        }

        private void ifCurrent(Runnable action) {
            change.accept(() -> {
                if (equals(tab)) {
                    action.run();
                }
            });
        }
    }
}
