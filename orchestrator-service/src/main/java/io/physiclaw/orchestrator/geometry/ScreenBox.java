package io.physiclaw.orchestrator.geometry;

import io.physiclaw.proto.vision.Box;

/** A rectangle in fractions of the whole screen, from its top-left corner. */
public record ScreenBox(double left, double top, double right, double bottom) {
    public static final ScreenBox WHOLE_SCREEN = new ScreenBox(0, 0, 1, 1);

    public static ScreenBox of(Box box) {
        return new ScreenBox(box.getLeft(), box.getTop(), box.getRight(), box.getBottom());
    }

    public static ScreenBox at(ScreenPoint point) {
        return new ScreenBox(point.x(), point.y(), point.x(), point.y());
    }

    public Box message() {
        return Box.newBuilder()
                .setLeft(left)
                .setTop(top)
                .setRight(right)
                .setBottom(bottom)
                .build();
    }

    public ScreenPoint centre() {
        return new ScreenPoint((left + right) / 2, (top + bottom) / 2);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public double area() {
        return width() * height();
    }

    public ScreenBox grownBy(double across, double down) {
        return new ScreenBox(left - across, top - down, right + across, bottom + down);
    }

    public boolean contains(ScreenPoint point) {
        return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
    }

    public boolean overlaps(ScreenBox other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    public ScreenBox union(ScreenBox other) {
        return new ScreenBox(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }
}
