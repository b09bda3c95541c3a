package io.physiclaw.simulator.ui;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** A rectangle, in points. */
public record Box(double x, double y, double width, double height) {
    public static Box around(Point centre, double width, double height) {
        return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public boolean contains(Point point) {
        return shape().contains(point.x(), point.y());
    }

    public Box inset(double sides, double ends) {
        return new Box(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
    }

    public Box shifted(double dx, double dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    public Box centred(double newWidth, double newHeight) {
        return around(centre(), newWidth, newHeight);
    }

    public Box leftPart(double length) {
        return new Box(x, y, length, height);
    }

    public Box rightPart(double length) {
        return new Box(right() - length, y, length, height);
    }

    public Box topPart(double length) {
        return new Box(x, y, width, length);
    }

    public Box bottomPart(double length) {
        return new Box(x, bottom() - length, width, length);
    }

    public Box column(int index, int count) {
        return new Box(x + index * width / count, y, width / count, height);
    }

    public Box row(int index, int count) {
        return new Box(x, y + index * height / count, width, height / count);
    }

    public Rectangle2D shape() {
        return new Rectangle2D.Double(x, y, width, height);
    }

    public Shape rounded(double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }
}
