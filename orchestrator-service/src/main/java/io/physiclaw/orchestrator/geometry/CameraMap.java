package io.physiclaw.orchestrator.geometry;

/** Where the camera sees each point of the glass: a perspective, then the lens's radial distortion. */
public record CameraMap(FrameSize frame, Perspective perspective, Lens lens) {
    private static final int UNDISTORT_ROUNDS = 20;

    /** From the frame's centre, in halves of its diagonal. */
    record Ray(double x, double y) {}

    /** The homography {@code [a b c; d e f; g h 1]} from the page to undistorted rays. */
    public record Perspective(double a, double b, double c, double d, double e, double f, double g, double h) {
        Ray toRay(PagePoint point) {
            double depth = g * point.x() + h * point.y() + 1;
            return new Ray((a * point.x() + b * point.y() + c) / depth, (d * point.x() + e * point.y() + f) / depth);
        }

        Perspective after(Shift shift) {
            Plane x = new Plane(a, b, c).after(shift);
            Plane y = new Plane(d, e, f).after(shift);
            Plane depth = new Plane(g, h, 1).after(shift);
            double unit = depth.atOrigin();
            return new Perspective(
                    x.perPixelAcross() / unit,
                    x.perPixelDown() / unit,
                    x.atOrigin() / unit,
                    y.perPixelAcross() / unit,
                    y.perPixelDown() / unit,
                    y.atOrigin() / unit,
                    depth.perPixelAcross() / unit,
                    depth.perPixelDown() / unit);
        }

        PagePoint toPage(Ray ray) {
            double xx = a - g * ray.x;
            double xy = b - h * ray.x;
            double yx = d - g * ray.y;
            double yy = e - h * ray.y;
            double determinant = xx * yy - xy * yx;
            return new PagePoint(
                    ((ray.x - c) * yy - (ray.y - f) * xy) / determinant,
                    ((ray.y - f) * xx - (ray.x - c) * yx) / determinant);
        }
    }

    public record Lens(double k1, double k2, double centreX, double centreY) {
        Ray distort(Ray ray) {
            return scaled(ray, magnificationAt(ray));
        }

        Ray undistort(Ray seen) {
            Ray ray = seen;
            for (int round = 0; round < UNDISTORT_ROUNDS; round++) {
                ray = scaled(seen, 1 / magnificationAt(ray));
            }
            return ray;
        }

        private double magnificationAt(Ray ray) {
            double radiusSquared = Math.pow(ray.x - centreX, 2) + Math.pow(ray.y - centreY, 2);
            return 1 + radiusSquared * (k1 + k2 * radiusSquared);
        }

        private Ray scaled(Ray ray, double factor) {
            return new Ray(centreX + (ray.x - centreX) * factor, centreY + (ray.y - centreY) * factor);
        }
    }

    public CameraPixel toPixel(PagePoint point) {
        Ray ray = lens.distort(perspective.toRay(point));
        double unit = halfDiagonal(frame);
        return new CameraPixel(frame.width() / 2.0 + ray.x * unit, frame.height() / 2.0 + ray.y * unit);
    }

    public PagePoint toPage(CameraPixel pixel) {
        return perspective.toPage(lens.undistort(rayOf(pixel, frame)));
    }

    /** The map for a page whose points lie where this one's shifted points did. */
    public CameraMap after(Shift shift) {
        return new CameraMap(frame, perspective.after(shift), lens);
    }

    /** The point in the middle of the picture, which is about under the camera. */
    public PagePoint middle() {
        return toPage(new CameraPixel(frame.width() / 2.0, frame.height() / 2.0));
    }

    public boolean sees(PageRect area) {
        return area.corners().stream().map(this::toPixel).allMatch(frame::contains);
    }

    /** Camera pixels for each CSS pixel at a point. */
    public double resolutionAt(PagePoint point) {
        return toPixel(point).distanceTo(toPixel(new PagePoint(point.x(), point.y() + 1)));
    }

    static Ray rayOf(CameraPixel pixel, FrameSize frame) {
        double unit = halfDiagonal(frame);
        return new Ray((pixel.x() - frame.width() / 2.0) / unit, (pixel.y() - frame.height() / 2.0) / unit);
    }

    private static double halfDiagonal(FrameSize frame) {
        return Math.sqrt(frame.width() * frame.width() + frame.height() * frame.height()) / 2;
    }
}
