package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Element;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import java.awt.Color;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stacks up everything that the phone shows, and says which of it a touch lands on. */
final class Display {
    private static final long BLINK = 500 * Micros.MILLISECOND;
    private static final Color DIMMING = new Color(0, 0, 0, 130);

    /** What the screen shows, apart from the status bar and the cursor, which change by themselves. */
    private record Picture(Painting content, Painting banners, Painting floating, boolean dimmed) {}

    private final Facilities system;
    private final Shell shell;
    private final Lock lock;
    private final Banner banner;
    private final SystemAlert alert;
    private final Screenshots screenshots;
    private @Nullable Shortcuts shortcuts;
    private boolean dimmed;
    private Surface.View view;
    private Picture picture;
    private long cursorMovedAt;

    Display(Facilities system, Shell shell, Lock lock, Banner banner, Screenshots screenshots) {
        this.system = system;
        this.shell = shell;
        this.lock = lock;
        this.banner = banner;
        alert = new SystemAlert(system.model().screen(), shell);
        this.screenshots = screenshots;
        view = shell.view();
        picture = compose();
    }

    void add(Shortcuts installed) {
        shortcuts = installed;
    }

    void setAlert(boolean shown) {
        alert.setShown(shown);
    }

    void setDimmed(boolean dim) {
        dimmed = dim;
    }

    /** Returns whether it looks different now. */
    boolean refresh() {
        Surface.View before = view;
        Picture shown = picture;
        if (lock.locked()) {
            banner.hide();
        }
        view = front().view();
        picture = compose();
        if (!view.cursor().equals(before.cursor())) {
            cursorMovedAt = system.timers().now();
        }
        return !picture.equals(shown);
    }

    Touchable targetAt(Point point) {
        if (shortcuts != null && lock.lit() && shortcuts.button.box().contains(point)) {
            return shortcuts.button;
        }
        if (lock.lit() && screenshots.covers(point)) {
            return screenshots;
        }
        return banner.covers(point) ? banner : front();
    }

    String name() {
        return view.name();
    }

    List<Element> elements() {
        return Stream.of(
                        statusBar().elements().stream(),
                        navigationBar().elements().stream(),
                        view.elements().stream()
                                .filter(element -> !banner.covers(element.box().centre())),
                        banners().elements().stream(),
                        floating().elements().stream())
                .flatMap(Function.identity())
                .filter(element ->
                        system.model().screen().shape().contains(element.box().shape()))
                .toList();
    }

    Photo capture() {
        return new Photo(name(), pixels(), system.model().screen());
    }

    /** What a screenshot holds: no button, no cutout and no dimming. */
    private Painting pixels() {
        var cursor = new Layer();
        if ((system.timers().now() - cursorMovedAt) / BLINK % 2 == 0) {
            view.cursor().ifPresent(box -> cursor.fill(box, 1, Style.ACCENT));
        }
        return Paintings.Stack.of(
                picture.content,
                cursor.painting(),
                statusBar().painting(),
                navigationBar().painting(),
                picture.banners);
    }

    Painting painting() {
        var layer = new Layer();
        layer.add(pixels());
        layer.add(picture.floating);
        if (picture.dimmed) {
            layer.fill(system.model().screen(), 0, DIMMING);
        }
        layer.add(new DeadPixels(system.model()));
        return layer.painting();
    }

    private Picture compose() {
        return new Picture(
                lock.lit() ? system.transitions().frame(view.painting()) : view.painting(),
                banners().painting(),
                floating().painting(),
                dimmed || lock.state().dimmed());
    }

    private Surface front() {
        return lock.locked() ? lock : alert.front();
    }

    private Layer statusBar() {
        LocalTime time = LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES);
        return lock.lit()
                ? SystemBars.status(
                        system.model(), view.darkTop(), Optional.of(time).filter(any -> !lock.locked()))
                : new Layer();
    }

    private Layer navigationBar() {
        boolean hidden = system.model().platform().hasButtons() ? lock.locked() : !lock.lit();
        return hidden ? new Layer() : SystemBars.navigation(system.model(), view.darkBottom(), shell);
    }

    private Layer banners() {
        var layer = new Layer();
        banner.layOut(layer);
        system.toast().layOut(layer);
        return layer;
    }

    private Layer floating() {
        var layer = new Layer();
        if (lock.lit()) {
            screenshots.layOut(layer);
        }
        if (shortcuts != null && lock.lit()) {
            shortcuts.button.layOut(layer);
        }
        return layer;
    }
}
