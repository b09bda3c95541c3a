package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.opencv.core.Mat;

/**
 * How a screen is built, from which its meaning is worked out.
 *
 * @param text from the top down, without the status bar's
 * @param icons likewise
 * @param panels the large rectangles that stand clear of both sides of the screen, whatever is on them
 * @param aspect the screen's width over its height
 */
public record Layout(
        List<Element> text,
        List<Element> icons,
        List<Surface> surfaces,
        List<Box> panels,
        Box statusBar,
        Optional<Overlay> overlay,
        double aspect) {
    /** What may ride on a keyboard, in heights of the screen. */
    private static final double FIELD_AND_SUGGESTIONS = 0.14;

    public static Layout of(Mat screen, List<Element> elements) {
        double aspect = (double) screen.cols() / screen.rows();
        Box statusBar = StatusBar.among(elements, aspect);
        List<Element> page = elements.stream()
                .filter(element -> !statusBar.holdsCentreOf(element.box()))
                .toList();
        List<Element> text = Element.Kind.TEXT.among(page);
        var edges = new EdgeMap(screen, elements);
        List<Surface> surfaces = new SurfaceFinder(edges).around(text);
        List<Box> panels = PanelFinder.in(edges);
        return new Layout(
                text,
                Element.Kind.ICON.among(page),
                surfaces,
                panels,
                statusBar,
                new OverlayFinder(edges, statusBar, text)
                        .among(Stream.concat(panels.stream(), surfaces.stream().map(Surface::box))
                                .toList()),
                aspect);
    }

    /** Light keys under a dark page pass for a sheet, but leave the page to be touched. */
    public Layout withKeysAt(Box keys) {
        boolean mistaken = dialog().filter(
                        sheet -> sheet.holdsCentreOf(keys) && sheet.top() > keys.top() - FIELD_AND_SUGGESTIONS)
                .isPresent();
        return mistaken ? with(Optional.empty()) : this;
    }

    public Layout withDialog(Box dialog) {
        return with(Optional.of(new Overlay(Overlay.Kind.DIALOG, dialog)));
    }

    public Optional<Box> dialog() {
        return overlay.filter(over -> over.kind() == Overlay.Kind.DIALOG).map(Overlay::box);
    }

    public List<Control> controls() {
        return surfaces.stream()
                .flatMap(surface -> Control.on(surface, this).stream())
                .toList();
    }

    public List<Element> textIn(Box area) {
        return text.stream().filter(row -> area.holdsCentreOf(row.box())).toList();
    }

    private Layout with(Optional<Overlay> other) {
        return new Layout(text, icons, surfaces, panels, statusBar, other, aspect);
    }
}
