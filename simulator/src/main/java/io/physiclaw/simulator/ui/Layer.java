package io.physiclaw.simulator.ui;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.world.Painting;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.kordamp.ikonli.Ikon;

/** Collects what a part of the screen shows, and what pressing it does. */
public final class Layer {
    private record Target(Press press, Box box, Consumer<Point> action) {}

    private record Handle(Grip.Kind kind, Box box, Grip grip) {}

    private final List<Handle> handles = new ArrayList<>();
    private final List<Painting> paintings = new ArrayList<>();
    private final List<Element> elements = new ArrayList<>();
    private final List<Target> targets = new ArrayList<>();

    public void add(Painting painting) {
        paintings.add(painting);
    }

    public void fill(Box box, double radius, Color color) {
        add(new Paintings.Fill(box, radius, color));
    }

    public void text(String text, Box box, Style style) {
        if (text.isEmpty()) {
            return;
        }
        String fitted = style.fitted(text.replace('\n', ' '), box.width());
        double width = style.widthOf(fitted);
        double left = box.x() + style.alignment() * (box.width() - width);
        var bounds = new Box(left, box.centre().y() - style.size() / 2, width, style.size());
        add(new Paintings.Text(fitted, bounds, style.color()));
        elements.add(new Element(Element.Kind.TEXT, fitted, bounds));
    }

    public void lines(List<String> lines, Box firstLine, Style style) {
        for (int i = 0; i < lines.size(); i++) {
            text(lines.get(i).stripTrailing(), firstLine.shifted(0, i * firstLine.height()), style);
        }
    }

    public void icon(String name, Ikon icon, Box square, Color color) {
        add(new Paintings.Symbol(icon, square, color));
        nameIcon(name, square);
    }

    /** A white symbol on a coloured tile, as apps have. */
    public void tile(String name, Ikon icon, Box square, Color color) {
        fill(square, 0.23 * square.width(), color);
        add(new Paintings.Symbol(icon, square.inset(0.17 * square.width(), 0.17 * square.width()), Color.WHITE));
        nameIcon(name, square);
    }

    public void button(String label, Box box, Runnable action) {
        fill(box, box.height() / 2, Style.ACCENT);
        text(label, box, Style.BODY.in(Color.WHITE).centred());
        on(Press.TAP, box, action);
    }

    public void on(Press press, Box box, Runnable action) {
        at(press, box, point -> action.run());
    }

    /** For an action that needs to know where the press was. */
    public void at(Press press, Box box, Consumer<Point> action) {
        targets.add(new Target(press, box, action));
    }

    public void grip(Grip.Kind kind, Box box, Grip grip) {
        handles.add(new Handle(kind, box, grip));
    }

    Optional<Grip> gripAt(Grip.Kind kind, Point point) {
        return Lists.reverse(handles).stream()
                .filter(handle -> handle.kind == kind && handle.box.contains(point))
                .map(Handle::grip)
                .findFirst();
    }

    boolean takes(Press press, Point point) {
        return topmost(press, point).isPresent();
    }

    /** Lays another's picture over this one, whose elements in the box can no longer be seen. */
    public void cover(Box box, Layer over) {
        elements.removeIf(element -> box.shape().intersects(element.box().shape()));
        elements.addAll(over.elements);
        add(over.painting());
    }

    public Painting painting() {
        return new Paintings.Stack(List.copyOf(paintings));
    }

    public List<Element> elements() {
        return List.copyOf(elements);
    }

    /** What has no use for a double tap or a long press takes it as a tap, as real buttons do. */
    public Optional<Runnable> actionAt(Press press, Point point) {
        return topmost(press, point).or(() -> topmost(Press.TAP, point).filter(any -> press != Press.SLIDE_RIGHT));
    }

    public void nameIcon(String name, Box box) {
        elements.add(new Element(Element.Kind.ICON, name, box));
    }

    void name(String text, Box box) {
        elements.add(new Element(Element.Kind.TEXT, text, box));
    }

    private Optional<Runnable> topmost(Press press, Point point) {
        return Lists.reverse(targets).stream()
                .filter(target -> target.press == press && target.box.contains(point))
                .<Runnable>map(target -> () -> target.action.accept(point))
                .findFirst();
    }
}
