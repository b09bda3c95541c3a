package io.physiclaw.orchestrator.tools.scrolling;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.phone.Speed;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The part of the screen that scrolls, and the way that it is read.
 *
 * @param named the caller's box around it, or around a part of it
 */
public record ScrollPane(Optional<ScreenBox> named, Direction towards) {

    private static final double SUGGESTIONS = 0.05;

    // A box that is shorter than this shows where the pane lies, but not how long it is.
    private static final double SHORTEST = 0.15;
    private static final double NARROWEST = 0.4;

    // In lengths of the pane. The start is clear of its bars, and of the gestures at the screen's edges.
    private static final double STARTS_FROM_END = 0.24;
    private static final double STARTS_FROM_TOP = 0.3;
    private static final double STRIDE = 0.55;

    /** iOS and Android both go by the last 100 ms, and browsers by less. */
    private static final int REST_MS = 220;

    public boolean isSideways() {
        return towards == Direction.LEFT || towards == Direction.RIGHT;
    }

    /** 1 if it is read from the top or the left, and otherwise -1. */
    int sign() {
        return towards == Direction.DOWN || towards == Direction.RIGHT ? 1 : -1;
    }

    /** Grows in the way that the pane is read. */
    double along(Element row) {
        ScreenPoint centre = ScreenBox.of(row.getBox()).centre();
        return sign() * (isSideways() ? centre.x() : centre.y());
    }

    double across(Element row) {
        ScreenPoint centre = ScreenBox.of(row.getBox()).centre();
        return isSideways() ? centre.y() : centre.x();
    }

    /** The text in it. */
    List<Element> rowsIn(View view) {
        return within(view.getElementsList(), view);
    }

    /** With the icons that show a state. */
    List<Element> contentIn(View view) {
        return Stream.concat(
                        rowsIn(view).stream(),
                        within(view.getIconsList(), view).stream()
                                .filter(icon -> icon.getLabel().matches("(switch|checkbox|radio) o(n|ff)")))
                .toList();
    }

    public boolean holds(Element row, View view) {
        return isOnPage(row, view) && (named.isEmpty() || areaIn(view).overlaps(ScreenBox.of(row.getBox())));
    }

    /** Whether it is on the page or its dialog, and not on a banner, the status bar or the keyboard. */
    public static boolean isOnPage(Element row, View view) {
        Screen screen = view.getScreen();
        ScreenPoint centre = ScreenBox.of(row.getBox()).centre();
        double top = ScreenRow.pageTop(view);
        boolean typing = screen.hasKeyboard() && screen.getKeyboard().getKind() != KeyMap.Kind.NUMBER_PAD;
        return ListingText.isListed(row)
                && !ScreenRow.isOnBanner(row, view)
                && (screen.getSideways() || centre.y() > top)
                && !(typing && centre.y() > keyboardTop(screen));
    }

    /** How far a whole stride would move it. */
    double strideIn(View view) {
        ScreenBox area = areaIn(view);
        return STRIDE * (isSideways() ? area.width() : area.height());
    }

    /**
     * It rests before it lifts, so that the list does not coast.
     *
     * @param strides negative to go back
     */
    Gesture drag(View view, double strides) {
        return swipe(view, strides, Speed.MEDIUM, REST_MS);
    }

    /** Back towards the start, as far as the list will coast. */
    Gesture flingBack(View view) {
        return swipe(view, -1, Speed.FAST, 0);
    }

    private Gesture swipe(View view, double strides, Speed speed, int restMs) {
        ScreenBox area = areaIn(view);
        double travel = -sign() * strides * STRIDE;
        double from = travel < 0 ? 1 - STARTS_FROM_END : isSideways() ? STARTS_FROM_END : STARTS_FROM_TOP;
        return new Gesture.Swipe(pointIn(area, from), pointIn(area, from + travel), speed, 0, restMs);
    }

    private ScreenPoint pointIn(ScreenBox area, double share) {
        return isSideways()
                ? new ScreenPoint(
                        area.left() + share * area.width(), area.centre().y())
                : new ScreenPoint(area.centre().x(), area.top() + share * area.height());
    }

    private List<Element> within(List<Element> rows, View view) {
        return rows.stream().filter(row -> holds(row, view)).toList();
    }

    private ScreenBox areaIn(View view) {
        Screen screen = view.getScreen();
        ScreenBox page = screen.getOverlay().getKind() == Overlay.Kind.DIALOG
                ? ScreenBox.of(screen.getOverlay().getBox())
                : ScreenBox.WHOLE_SCREEN;
        ScreenBox area = named.map(box -> lengthened(box, page)).orElse(page);
        double bottom = screen.hasKeyboard() ? Math.min(area.bottom(), keyboardTop(screen)) : area.bottom();
        // What lies wholly among the keys can only be their strip, or a pad that is part of the page.
        return bottom > area.top() ? new ScreenBox(area.left(), area.top(), area.right(), bottom) : area;
    }

    private ScreenBox lengthened(ScreenBox box, ScreenBox page) {
        if (isSideways()) {
            return box.width() < NARROWEST ? new ScreenBox(page.left(), box.top(), page.right(), box.bottom()) : box;
        }
        return box.height() < SHORTEST ? new ScreenBox(box.left(), page.top(), box.right(), page.bottom()) : box;
    }

    private static double keyboardTop(Screen screen) {
        return screen.getKeyboard().getArea().getTop() - SUGGESTIONS;
    }
}
