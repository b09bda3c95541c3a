package io.physiclaw.vision.image;

import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Size;

/** An upright rectangle, in fractions of an image. */
public record Box(double left, double top, double right, double bottom) {
    public static final Box WHOLE = new Box(0, 0, 1, 1);

    public static Box of(Rect pixels, Size image) {
        return new Box(
                pixels.x / image.width,
                pixels.y / image.height,
                (pixels.x + pixels.width) / image.width,
                (pixels.y + pixels.height) / image.height);
    }

    public static Box at(Spot spot) {
        return new Box(spot.x(), spot.y(), spot.x(), spot.y());
    }

    /** The pixels that the box touches, as far as they are in the image. */
    public Rect in(Size image) {
        return new Rect(
                new Point(Math.floor(Math.max(0, left) * image.width), Math.floor(Math.max(0, top) * image.height)),
                new Point(Math.ceil(Math.min(1, right) * image.width), Math.ceil(Math.min(1, bottom) * image.height)));
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Spot centre() {
        return new Spot((left + right) / 2, (top + bottom) / 2);
    }

    public boolean contains(Spot spot) {
        return spot.x() >= left && spot.x() <= right && spot.y() >= top && spot.y() <= bottom;
    }

    public boolean holdsCentreOf(Box other) {
        return contains(other.centre());
    }

    public boolean sharesLineWith(Box other) {
        return Math.abs(centre().y() - other.centre().y()) < Math.max(height(), other.height()) / 2;
    }

    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** It may then reach beyond the image. */
    public Box grown(double across, double down) {
        return new Box(left - across, top - down, right + across, bottom + down);
    }

    /** The part of it that lies in the image. */
    public Box clipped() {
        return new Box(Math.max(0, left), Math.max(0, top), Math.min(1, right), Math.min(1, bottom));
    }

    /** Across the image. Negative if one lies over or under the other. */
    public double gapTo(Box other) {
        return Math.max(left - other.right, other.left - right);
    }

    /** What is left of it, in up to four parts. */
    public List<Box> without(Box hole) {
        if (sharedArea(hole) == 0) {
            return List.of(this);
        }
        double from = Math.max(top, hole.top);
        double to = Math.min(bottom, hole.bottom);
        return Stream.of(
                        new Box(left, top, right, from),
                        new Box(left, from, hole.left, to),
                        new Box(hole.right, from, right, to),
                        new Box(left, to, right, bottom))
                .filter(part -> part.width() > 0 && part.height() > 0)
                .toList();
    }

    public double area() {
        return width() * height();
    }

    public double intersectionOverUnion(Box other) {
        double shared = sharedArea(other);
        return shared / (area() + other.area() - shared);
    }

    public double sharedArea(Box other) {
        return Math.max(0, Math.min(right, other.right) - Math.max(left, other.left))
                * Math.max(0, Math.min(bottom, other.bottom) - Math.max(top, other.top));
    }
}
