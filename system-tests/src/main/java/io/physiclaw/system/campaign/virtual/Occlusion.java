package io.physiclaw.system.campaign.virtual;

import io.physiclaw.simulator.camera.BoomLook;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.camera.SolidLook;
import io.physiclaw.simulator.machine.Bounds;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.machine.Prism;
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
record Occlusion(Placement phone, List<Rectangle2D> parts) {
    private static final Rectangle2D SCREEN = new Rectangle2D.Double(0, 0, 1, 1);

    static Occlusion of(Arrangement rig, TablePoint tip) {
        Projection projection = rig.projection();
        if (rig.camera().machine() instanceof SolidLook machine) {
            return new Occlusion(
                    rig.phone(),
                    machine.assembly().movingSolids(Pose.at(tip)).stream()
                            .filter(solid -> solid instanceof Prism prism && prism.top() > prism.bottom())
                            .map(solid -> boxAround(solid.bounds(), projection))
                            .toList());
        }
        var boom = (BoomLook) rig.camera().machine();
        TablePoint middle = seenAt(tip, boom.heightMm(), projection);
        double reach = boom.headReachMm();
        return new Occlusion(
                rig.phone(),
                List.of(new Rectangle2D.Double(middle.x() - reach, middle.y() - reach, 2 * reach, 2 * reach)));
    }

    boolean contains(Fraction place) {
        TablePoint point = phone.toTable(place);
        for (Rectangle2D part : parts) {
            if (part.contains(point.x(), point.y())) {
                return true;
            }
        }
        return false;
    }

    /** A box around each part that lies over the screen, in its fractions. */
    List<Rectangle2D> regions() {
        return parts.stream()
                .map(part -> around(Stream.of(part.getMinX(), part.getMaxX())
                        .flatMap(x -> Stream.of(new TablePoint(x, part.getMinY()), new TablePoint(x, part.getMaxY())))
                        .map(phone::toScreen)
                        .map(corner -> new Point2D.Double(corner.x(), corner.y()))))
                .map(SCREEN::createIntersection)
                .filter(region -> !region.isEmpty())
                .toList();
    }

    private static Rectangle2D boxAround(Bounds solid, Projection projection) {
        return around(Stream.of(solid.least().z(), solid.most().z())
                .flatMap(z -> Stream.of(solid.least(), solid.most()).map(end -> seenAt(end.plan(), z, projection)))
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
