package io.physiclaw.benchmarks.campaign.virtual;

import io.physiclaw.simulator.camera.BoomLook;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.camera.SolidLook;
import io.physiclaw.simulator.machine.Bounds;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.machine.Prism;
import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the machine hides from the camera: a boom's head, or a box around each solid but the wire.
 *
 * @param parts on the table, in millimetres
 */
record Occlusion(Placement phone, List<Part> parts) {
    private static final Rectangle2D SCREEN = new Rectangle2D.Double(0, 0, 1, 1);

    /** An upright box in perspective, by where its two ends appear. It hides them, and all between. */
    record Part(Rectangle2D bottom, Rectangle2D top) {
        boolean hides(TablePoint point) {
            double[][] depths = {
                {point.x() - bottom.getMinX(), point.x() - top.getMinX()},
                {bottom.getMaxX() - point.x(), top.getMaxX() - point.x()},
                {point.y() - bottom.getMinY(), point.y() - top.getMinY()},
                {bottom.getMaxY() - point.y(), top.getMaxY() - point.y()}
            };
            // The shares of the way up between which the point is inside every side.
            double from = 0;
            double to = 1;
            for (double[] side : depths) {
                if (side[0] < 0 && side[1] < 0) {
                    return false;
                }
                double crossing = side[0] / (side[0] - side[1]);
                from = side[0] < 0 ? Math.max(from, crossing) : from;
                to = side[1] < 0 ? Math.min(to, crossing) : to;
            }
            return from <= to;
        }
    }

    static Occlusion of(Arrangement rig, TablePoint tip) {
        Projection projection = rig.projection();
        if (rig.camera().machine() instanceof SolidLook machine) {
            return new Occlusion(
                    rig.phone(),
                    machine.assembly().movingSolids(Pose.at(tip)).stream()
                            .filter(solid -> solid instanceof Prism prism && prism.top() > prism.bottom())
                            .map(Solid::bounds)
                            .map(box -> new Part(
                                    sectionOf(box, box.least().z(), projection),
                                    sectionOf(box, box.most().z(), projection)))
                            .toList());
        }
        var boom = (BoomLook) rig.camera().machine();
        TablePoint middle = seenAt(tip, boom.heightMm(), projection);
        double reach = boom.headReachMm();
        var head = new Rectangle2D.Double(middle.x() - reach, middle.y() - reach, 2 * reach, 2 * reach);
        return new Occlusion(rig.phone(), List.of(new Part(head, head)));
    }

    boolean contains(Fraction place) {
        TablePoint point = phone.toTable(place);
        for (Part part : parts) {
            if (part.hides(point)) {
                return true;
            }
        }
        return false;
    }

    /** A box around each part that lies over the screen, in its fractions. */
    List<Rectangle2D> regions() {
        return parts.stream()
                .map(part -> part.bottom.createUnion(part.top))
                .map(part -> around(Stream.of(part.getMinX(), part.getMaxX())
                        .flatMap(x -> Stream.of(new TablePoint(x, part.getMinY()), new TablePoint(x, part.getMaxY())))
                        .map(phone::toScreen)
                        .map(corner -> new Point2D.Double(corner.x(), corner.y()))))
                .map(SCREEN::createIntersection)
                .filter(region -> !region.isEmpty())
                .toList();
    }

    private static Rectangle2D sectionOf(Bounds box, double heightMm, Projection projection) {
        return around(Stream.of(box.least(), box.most())
                .map(end -> seenAt(end.plan(), heightMm, projection))
                .map(corner -> new Point2D.Double(corner.x(), corner.y())));
    }

    private static TablePoint seenAt(TablePoint point, double heightMm, Projection projection) {
        Point2D pixel = projection.toPixel(point, heightMm);
        return projection.toTable(pixel.getX(), pixel.getY());
    }

    private static Rectangle2D around(Stream<Point2D> points) {
        return points.<Rectangle2D>map(point -> new Rectangle2D.Double(point.getX(), point.getY(), 0, 0))
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }
}
