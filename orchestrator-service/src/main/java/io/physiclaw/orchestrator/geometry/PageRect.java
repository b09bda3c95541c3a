package io.physiclaw.orchestrator.geometry;

import java.util.List;

/** A rectangle in the page's CSS pixels, such as the viewport or the whole display around it. */
public record PageRect(double left, double top, double width, double height) {
    public static PageRect around(PagePoint centre, double across, double down) {
        return new PageRect(centre.x(), centre.y(), 0, 0).grownBy(across, down);
    }

    public PagePoint at(double fractionAcross, double fractionDown) {
        return new PagePoint(left + fractionAcross * width, top + fractionDown * height);
    }

    /** The inverse of {@link #at}. */
    public ScreenPoint fractionsOf(PagePoint point) {
        return new ScreenPoint((point.x() - left) / width, (point.y() - top) / height);
    }

    /** The inverse of {@link #part}. */
    public ScreenBox fractionsOf(PageRect part) {
        ScreenPoint from = fractionsOf(part.at(0, 0));
        ScreenPoint to = fractionsOf(part.at(1, 1));
        return new ScreenBox(from.x(), from.y(), to.x(), to.y());
    }

    public PagePoint centre() {
        return at(0.5, 0.5);
    }

    /** Clockwise from the top left. */
    public List<PagePoint> corners() {
        return List.of(at(0, 0), at(1, 0), at(1, 1), at(0, 1));
    }

    public PageRect grownBy(double across, double down) {
        return new PageRect(left - across, top - down, width + 2 * across, height + 2 * down);
    }

    public PageRect grownBy(double margin) {
        return grownBy(margin, margin);
    }

    /** A box's place, if this is the display. */
    public PageRect part(ScreenBox box) {
        return new PageRect(
                left + box.left() * width, top + box.top() * height, box.width() * width, box.height() * height);
    }

    public PageRect intersection(PageRect other) {
        PagePoint from = nearestTo(other.at(0, 0));
        PagePoint to = nearestTo(other.at(1, 1));
        return new PageRect(from.x(), from.y(), to.x() - from.x(), to.y() - from.y());
    }

    public PagePoint nearestTo(PagePoint point) {
        return new PagePoint(
                Math.max(left, Math.min(left + width, point.x())), Math.max(top, Math.min(top + height, point.y())));
    }

    public boolean overlaps(PageRect other) {
        return grownBy(other.width / 2, other.height / 2).contains(other.centre());
    }

    public boolean contains(PagePoint point) {
        return point.x() >= left && point.x() <= left + width && point.y() >= top && point.y() <= top + height;
    }
}
