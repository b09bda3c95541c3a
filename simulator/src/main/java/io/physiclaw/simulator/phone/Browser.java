package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.awt.Color;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material.Material;

/** A browser with one tab. */
final class Browser implements App {
    static final String SCREEN = "browser";

    /** @param address without the query, which may hold a secret */
    record State(String address) {}

    private final PhoneModel model;
    private final BrowserBars bars;
    private @Nullable WebView tab;
    private String address = "";
    private Painting content = Paintings.Stack.of();
    private boolean blackBars;
    private boolean touchingPage;

    Browser(PhoneModel model, BrowserBars bars) {
        this.model = model;
        this.bars = bars;
    }

    @Override
    public Launcher launcher() {
        return new Launcher("Browser", Material.EXPLORE, new Color(0x1E88E5));
    }

    @Override
    public Screen firstScreen() {
        return new Screen(SCREEN, page -> {
            Box viewport = bars.viewport();
            bars.layOut(page, model, address.isEmpty() ? "New tab" : address, blackBars);
            page.fixed().fill(viewport, 0, Color.WHITE);
            page.fixed().add(new Paintings.Placed(content, new Point(viewport.x(), viewport.y()), 1, viewport));
        });
    }

    @Override
    public State state() {
        return new State(address);
    }

    WebView.Device device() {
        return new WebView.Device(
                model.width(),
                model.height(),
                (int) bars.viewport().width(),
                (int) bars.viewport().height(),
                model.pixelRatio(),
                model.platform().userAgent());
    }

    void replaceTab(WebView view, URI url) {
        tab = view;
        address = url.getHost() + url.getPath();
        content = Paintings.Stack.of();
        touchingPage = false;
    }

    Optional<WebView> takeTab() {
        Optional<WebView> taken = Optional.ofNullable(tab);
        tab = null;
        return taken;
    }

    void repaint(WebView view, Painting painting) {
        if (view.equals(tab)) {
            content = painting;
        }
    }

    void setBlackBars(boolean black) {
        blackBars = black;
    }

    /** A contact belongs to the page if it began there. */
    void sense(TouchPhase phase, Point point, boolean inFront) {
        Box viewport = bars.viewport();
        if (phase == TouchPhase.DOWN) {
            touchingPage = inFront && viewport.contains(point);
        }
        if (touchingPage && tab != null) {
            tab.touch(phase, reported(point.x() - viewport.x()), reported(point.y() - viewport.y()));
        }
    }

    private double reported(double cssPixels) {
        return model.platform() == Platform.IOS ? Math.rint(cssPixels) : cssPixels;
    }
}
