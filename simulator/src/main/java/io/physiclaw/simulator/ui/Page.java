package io.physiclaw.simulator.ui;

import io.physiclaw.simulator.world.Painting;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.material.Material;

/** A screen being laid out: a body that scrolls from top to bottom, under bars that stay put. */
public final class Page {
    private static final double TITLE_HEIGHT = 52;
    private static final double FOOTER_HEIGHT = 44;

    private final Box screen;
    private final Navigator navigator;
    private final double scrolled;
    private final Layer fixed = new Layer();
    private final Layer body = new Layer();
    private Box window;
    private double bodyHeight;
    private Color background = Color.WHITE;
    private boolean followsEnd;
    private Runnable pulledUp = () -> {};
    private Runnable pulledDown = () -> {};
    private Optional<Box> cursor = Optional.empty();

    /** @param safeArea what the system's bars leave free */
    public Page(Box screen, Box safeArea, double scrolled, Navigator navigator) {
        this.screen = screen;
        this.scrolled = scrolled;
        this.navigator = navigator;
        window = safeArea;
    }

    public Navigator navigator() {
        return navigator;
    }

    public Layer fixed() {
        return fixed;
    }

    public Layer body() {
        return body;
    }

    /** It runs under the system's bars too. */
    public void background(Color color) {
        background = color;
    }

    /** Comes before the body. Returns the room at the bar's right end. */
    public Box title(String title) {
        Box bar = header(TITLE_HEIGHT);
        fixed.text(title, bar.inset(92, 0), Style.BODY.sized(20).centred());
        fixed.fill(bar.bottomPart(0.5), 0, Style.RULE);
        return bar.rightPart(92);
    }

    /** Comes before the body, and stays put above it. */
    public Box header(double height) {
        Box bar = window.topPart(height);
        window = window.bottomPart(window.height() - height);
        return bar;
    }

    public void titleWithBack(String title) {
        Box back = title(title).shifted(92 - screen.width(), 0);
        fixed.icon("back", Material.CHEVRON_LEFT, back.leftPart(40).centred(32, 32), Style.ACCENT);
        fixed.text("Back", back.rightPart(58), Style.BODY.in(Style.ACCENT));
        fixed.on(Press.TAP, back, navigator::back);
    }

    public Box footer() {
        return footer(FOOTER_HEIGHT);
    }

    /** It rides above the keyboard. */
    public Box footer(double height) {
        Box inside = bareFooter(height);
        fixed.fill(inside.inset(-16, -10).topPart(0.5), 0, Style.RULE);
        return inside;
    }

    public Box bareFooter(double height) {
        Box bar = window.bottomPart(height + 20);
        window = window.topPart(window.height() - bar.height());
        return bar.inset(16, 10);
    }

    /** What the bars so far leave for the body. */
    public Box window() {
        return window;
    }

    /** Keeps the end of the body in view as it grows, unless the user has scrolled away from it. */
    public void followEnd() {
        followsEnd = true;
    }

    public boolean followsEnd() {
        return followsEnd;
    }

    /** What a pull down does when the body is already at its top. */
    public void onPullDown(Runnable action) {
        pulledDown = action;
    }

    /** What a pull up does when the body is already at its end. */
    public void onPullUp(Runnable action) {
        pulledUp = action;
    }

    public void pullUp() {
        pulledUp.run();
    }

    public void pullDown() {
        pulledDown.run();
    }

    public Color ink() {
        return dark() ? Color.WHITE : Style.INK;
    }

    public Color faintInk() {
        return dark() ? new Color(0xC4C4CC) : Style.FAINT_INK;
    }

    void cursor(Layer layer, Box box) {
        cursor = Optional.of(box).filter(any -> layer.equals(fixed) || window.contains(box.centre()));
    }

    public Optional<Box> cursor() {
        return cursor;
    }

    /** Takes the next strip of the body, wherever scrolling has put it. */
    public Box strip(double height) {
        bodyHeight += height;
        return window.topPart(height).shifted(0, bodyHeight - height - scrolled);
    }

    public Row row(String title) {
        return new Row(this, title);
    }

    public Runnable opening(Screen next) {
        return () -> navigator.open(next);
    }

    public Painting painting() {
        return Paintings.Stack.of(
                new Paintings.Fill(screen, 0, background),
                new Paintings.Placed(body.painting(), new Point(0, 0), 1, window),
                fixed.painting());
    }

    /** Those that can be seen whole. */
    public List<Element> elements() {
        return Stream.concat(
                        fixed.elements().stream(),
                        body.elements().stream()
                                .filter(element ->
                                        window.shape().contains(element.box().shape())))
                .toList();
    }

    public Optional<Runnable> actionAt(Press press, Point point) {
        return fixed.actionAt(press, point).or(() -> body.actionAt(press, point).filter(any -> window.contains(point)));
    }

    public Optional<Grip> gripAt(Grip.Kind kind, Point point) {
        return fixed.gripAt(kind, point).or(() -> body.gripAt(kind, point).filter(any -> window.contains(point)));
    }

    public boolean takesLongPressAt(Point point) {
        return fixed.takes(Press.LONG_PRESS, point) || (window.contains(point) && body.takes(Press.LONG_PRESS, point));
    }

    /** A long list need not fill the strips that are out of sight. */
    public boolean shows(Box strip) {
        return window.shape().intersects(strip.shape());
    }

    public double scrollRange() {
        return Math.max(0, bodyHeight - window.height());
    }

    public boolean dark() {
        return Style.dark(background);
    }
}
