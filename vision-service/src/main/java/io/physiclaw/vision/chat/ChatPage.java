package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;

/** What an app shows between the status bar and the keyboard. All lengths, upright ones too, are in screen widths. */
final class ChatPage {
    /** A wallpaper's doodles are fainter. */
    private static final double FAINTEST_CONTROL_LEVELS = 32;

    private static final double WIDEST_PADDING = 0.075;
    private static final double EDGE_ERROR = 0.008;

    final double top;
    final double bottom;
    final List<TextLine> lines;
    final List<Element> icons;

    private final Mat picture;
    private final double aspect;
    private final List<Box> surfaces;

    ChatPage(Mat picture, Layout layout, Optional<Box> keyboard) {
        this.picture = picture;
        aspect = layout.aspect();
        top = layout.statusBar().bottom() / aspect;
        bottom = keyboard.map(Box::top).orElse(1.0) / aspect;
        surfaces = layout.surfaces().stream().map(each -> inWidths(each.box())).toList();
        icons = shown(layout.icons(), layout);
        lines = shown(layout.text(), layout).stream()
                .filter(text -> !isIconReadAsText(text))
                .map(text -> TextLine.of(text.label(), text.box()))
                .toList();
    }

    AreaColours colours(Box area) {
        return AreaColours.of(picture, inFractions(area));
    }

    boolean standsOut(Box area) {
        return colours(area).contrast() >= FAINTEST_CONTROL_LEVELS;
    }

    /** The smallest that holds all of the text and begins just before it, as a bubble or a field does. */
    Optional<Box> surfaceAround(Box text) {
        Box core = text.grown(-EDGE_ERROR, -EDGE_ERROR);
        return surfaces.stream()
                .filter(surface -> surface.union(core).equals(surface) && text.left() - surface.left() < WIDEST_PADDING)
                .min(Comparator.comparingDouble(Box::area));
    }

    Box inFractions(Box box) {
        return new Box(box.left(), box.top() * aspect, box.right(), box.bottom() * aspect);
    }

    private Box inWidths(Box box) {
        return new Box(box.left(), box.top() / aspect, box.right(), box.bottom() / aspect);
    }

    private List<Element> shown(List<Element> elements, Layout layout) {
        return elements.stream()
                .filter(each ->
                        layout.overlay().stream().noneMatch(over -> over.box().holdsCentreOf(each.box())))
                .map(each -> new Element(each.kind(), each.label(), inWidths(each.box()), each.confidence()))
                .filter(each -> each.box().centre().y() < bottom)
                .toList();
    }

    private boolean isIconReadAsText(Element text) {
        return text.label().length() <= 2
                && icons.stream()
                        .anyMatch(icon -> !icon.label().isEmpty() && icon.box().holdsCentreOf(text.box()));
    }
}
