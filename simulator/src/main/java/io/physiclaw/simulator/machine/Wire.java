package io.physiclaw.simulator.machine;

import io.physiclaw.simulator.world.TablePoint;
import java.util.stream.IntStream;

/**
 * A stiff bundle that leaves the carriage and the frame upwards, and arches between them.
 *
 * @param start about the tip
 * @param end about the middle of the travel
 * @param riseMm how high the arch stands over its ends when they are close together
 * @param leanMm how far its crown hangs to one side
 */
public record Wire(Point3 start, Point3 end, double diameterMm, double riseMm, double leanMm, Finish finish) {
    private static final int SEGMENTS = 28;
    private static final double TAUT_MM = 520;
    /** A cubic curve's middle follows its two inner control points by this share. */
    private static final double PULL = 0.75;

    Tube between(Point3 from, Point3 to, TablePoint bend) {
        double slack = Math.sqrt(1 - Math.pow(from.distanceTo(to) / TAUT_MM, 2));
        double sideways = (leanMm * slack + bend.x()) / PULL;
        double up = (riseMm * slack + bend.y()) / PULL;
        Point3 second = from.towards(to, 0.1).plus(sideways, 0, up);
        Point3 third = from.towards(to, 0.85).plus(sideways, 0, up);
        return new Tube(
                IntStream.rangeClosed(0, SEGMENTS)
                        .mapToObj(i -> onCurve(from, second, third, to, (double) i / SEGMENTS))
                        .toList(),
                diameterMm,
                finish);
    }

    private static Point3 onCurve(Point3 a, Point3 b, Point3 c, Point3 d, double share) {
        Point3 middle = b.towards(c, share);
        return a.towards(b, share).towards(middle, share).towards(middle.towards(c.towards(d, share), share), share);
    }
}
