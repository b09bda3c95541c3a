package io.physiclaw.orchestrator.geometry;

import io.physiclaw.orchestrator.geometry.CameraMap.Lens;
import io.physiclaw.orchestrator.geometry.CameraMap.Perspective;
import io.physiclaw.orchestrator.geometry.CameraMap.Ray;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularMatrixException;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.Pair;

/** Fits a {@link CameraMap} to points of the page that the camera saw, ignoring a few false ones. */
public final class CameraMapFit {
    private static final int FEWEST_SIGHTINGS = 20;
    private static final int OUTLIER_ROUNDS = 3;
    private static final double OUTLIER_TIMES_MEDIAN = 4;
    private static final double WORST_MEDIAN_ERROR_CSS_PX = 0.75;
    private static final double SIGHTING_NOISE_PX = 0.2;
    private static final int PARAMETERS = 12;
    private static final int MOST_STEPS = 500;
    private static final double DERIVATIVE_STEP = 1e-7;

    /** Keeps the perspective's parameters near 1, where one derivative step suits them all. */
    private static final double PAGE_UNIT = 1000;

    /**
     * How far lenses stray from the ideal. The pattern fills only the viewport, so without these pulls towards zero,
     * noise would bend the map under the browser's bars.
     */
    private static final Lens LENS_SPREAD = new Lens(0.3, 0.015, 0.04, 0.04);

    public record Sighting(PagePoint shown, CameraPixel seen) {}

    private CameraMapFit() {}

    /** Empty if the sightings are too few, or do not lie on one flat page. */
    public static Optional<CameraMap> of(List<Sighting> sightings, FrameSize frame) {
        List<Sighting> trusted = sightings;
        for (int round = 1; trusted.size() >= FEWEST_SIGHTINGS; round++) {
            CameraMap map;
            try {
                map = leastSquares(trusted, frame);
            } catch (MathIllegalStateException | SingularMatrixException noSolution) {
                return Optional.empty();
            }
            double median = StatUtils.percentile(
                    sightings.stream().mapToDouble(each -> error(map, each)).toArray(), 50);
            if (round == OUTLIER_ROUNDS) {
                double scale = map.resolutionAt(trusted.get(0).shown());
                return median / scale <= WORST_MEDIAN_ERROR_CSS_PX ? Optional.of(map) : Optional.empty();
            }
            double limit = OUTLIER_TIMES_MEDIAN * Math.max(median, SIGHTING_NOISE_PX / 2);
            trusted =
                    sightings.stream().filter(each -> error(map, each) <= limit).toList();
        }
        return Optional.empty();
    }

    private static double error(CameraMap map, Sighting sighting) {
        return map.toPixel(sighting.shown()).distanceTo(sighting.seen());
    }

    private static CameraMap leastSquares(List<Sighting> sightings, FrameSize frame) {
        Function<RealVector, RealVector> residuals = parameters -> residuals(mapOf(parameters, frame), sightings);
        RealVector start = affineGuess(sightings, frame);
        var problem = new LeastSquaresBuilder()
                .start(start)
                .model(parameters -> withDerivatives(residuals, parameters))
                .target(new double[residuals.apply(start).getDimension()])
                .maxEvaluations(MOST_STEPS)
                .maxIterations(MOST_STEPS)
                .build();
        return mapOf(
                new LevenbergMarquardtOptimizer()
                        .withCostRelativeTolerance(1e-8)
                        .optimize(problem)
                        .getPoint(),
                frame);
    }

    private static RealVector affineGuess(List<Sighting> sightings, FrameSize frame) {
        DoubleStream affine = Stream.<ToDoubleFunction<Ray>>of(Ray::x, Ray::y)
                .map(coordinate -> Plane.fit(
                        sightings,
                        Sighting::shown,
                        each -> coordinate.applyAsDouble(CameraMap.rayOf(each.seen(), frame))))
                .flatMapToDouble(plane -> DoubleStream.of(
                        plane.perPixelAcross() * PAGE_UNIT, plane.perPixelDown() * PAGE_UNIT, plane.atOrigin()));
        return new ArrayRealVector(Arrays.copyOf(affine.toArray(), PARAMETERS));
    }

    private static CameraMap mapOf(RealVector parameters, FrameSize frame) {
        double[] p = parameters.toArray();
        double u = PAGE_UNIT;
        return new CameraMap(
                frame,
                new Perspective(p[0] / u, p[1] / u, p[2], p[3] / u, p[4] / u, p[5], p[6] / u, p[7] / u),
                new Lens(p[8], p[9], p[10], p[11]));
    }

    private static RealVector residuals(CameraMap map, List<Sighting> sightings) {
        DoubleStream misses = sightings.stream().flatMapToDouble(sighting -> {
            CameraPixel expected = map.toPixel(sighting.shown());
            return DoubleStream.of(
                            expected.x() - sighting.seen().x(),
                            expected.y() - sighting.seen().y())
                    .map(miss -> miss / SIGHTING_NOISE_PX);
        });
        Lens lens = map.lens();
        DoubleStream oddness = DoubleStream.of(
                lens.k1() / LENS_SPREAD.k1(),
                lens.k2() / LENS_SPREAD.k2(),
                lens.centreX() / LENS_SPREAD.centreX(),
                lens.centreY() / LENS_SPREAD.centreY());
        return new ArrayRealVector(DoubleStream.concat(misses, oddness).toArray(), false);
    }

    private static Pair<RealVector, RealMatrix> withDerivatives(
            Function<RealVector, RealVector> function, RealVector at) {
        RealVector value = function.apply(at);
        RealMatrix jacobian = MatrixUtils.createRealMatrix(value.getDimension(), at.getDimension());
        for (int column = 0; column < at.getDimension(); column++) {
            RealVector nudged = at.copy();
            nudged.addToEntry(column, DERIVATIVE_STEP);
            jacobian.setColumnVector(
                    column, function.apply(nudged).subtract(value).mapDivide(DERIVATIVE_STEP));
        }
        return new Pair<>(value, jacobian);
    }
}
