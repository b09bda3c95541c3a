package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.Comparator;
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
    public static Layout of(Mat screen, List<Element> elements) {
        double aspect = (double) screen.cols() / screen.rows();
        Box statusBar = StatusBar.among(elements, aspect);
        List<Element> page = elements.stream()
                .filter(element -> !statusBar.holdsCentreOf(element.box()))
                .toList();
        List<Element> text = ofKind(page, Element.Kind.TEXT);
        var edges = new EdgeMap(screen, elements);
        List<Surface> surfaces = new SurfaceFinder(edges).around(text);
        List<Box> panels = PanelFinder.in(edges);
        return new Layout(
                text,
                ofKind(page, Element.Kind.ICON),
                surfaces,
                panels,
                statusBar,
                new OverlayFinder(edges, statusBar, text)
                        .among(Stream.concat(panels.stream(), surfaces.stream().map(Surface::box))
                                .toList()),
                aspect);
    }

    /** The smallest that it lies on. A pale surface on a pale page is sometimes missed. */
    public Optional<Surface> surfaceUnder(Element element) {
        return surfaces.stream()
                .filter(surface -> surface.box().holdsCentreOf(element.box()))
                .min(Comparator.comparingDouble(surface -> surface.box().area()));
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

    private static List<Element> ofKind(List<Element> elements, Element.Kind kind) {
        return elements.stream().filter(element -> element.kind() == kind).toList();
    }
}
