package io.physiclaw.orchestrator.geometry;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;

/** A quantity that varies evenly over the page. */
public record Plane(double perPixelAcross, double perPixelDown, double atOrigin) {
    /** By least squares. Needs three samples that are not in line. */
    static <T> Plane fit(List<T> samples, Function<T, PagePoint> place, ToDoubleFunction<T> value) {
        double[][] places = samples.stream()
                .map(place)
                .map(point -> new double[] {point.x(), point.y(), 1})
                .toArray(double[][]::new);
        double[] fitted = new QRDecomposition(MatrixUtils.createRealMatrix(places))
                .getSolver()
                .solve(MatrixUtils.createRealVector(
                        samples.stream().mapToDouble(value).toArray()))
                .toArray();
        return new Plane(fitted[0], fitted[1], fitted[2]);
    }

    /** The plane whose value at each point is this one's at the shifted point. */
    Plane after(Shift shift) {
        double origin = at(shift.of(new PagePoint(0, 0)));
        return new Plane(
                at(shift.of(new PagePoint(1, 0))) - origin, at(shift.of(new PagePoint(0, 1))) - origin, origin);
    }

    Plane plus(double constant) {
        return new Plane(perPixelAcross, perPixelDown, atOrigin + constant);
    }

    double at(PagePoint point) {
        return perPixelAcross * point.x() + perPixelDown * point.y() + atOrigin;
    }
}
