package io.physiclaw.system.campaign.virtual;

import io.physiclaw.simulator.camera.BoomLook;
import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Where the phone and the camera stand, and so where things appear. */
record Arrangement(Placement phone, CameraFlaws camera, Projection projection) {
    private static final double DARKEST_LIT_ROOM = 0.1;

    Arrangement(Placement phone, CameraFlaws camera) {
        this(phone, camera, new Projection(camera.optics()));
    }

    Point2D pixelOf(Fraction onScreen) {
        return projection.toPixel(phone.toTable(onScreen), 0);
    }

    Point2D pixelOfCarriage(TablePoint tip) {
        return projection.toPixel(tip, boom().heightMm());
    }

    /** What the carriage's head hides of the screen, in fractions. */
    Optional<Rectangle2D> hiddenBy(TablePoint tip) {
        Point2D pixel = pixelOfCarriage(tip);
        Fraction middle = phone.toScreen(projection.toTable(pixel.getX(), pixel.getY()));
        double across = boom().headReachMm() / phone.widthMm();
        double down = boom().headReachMm() / phone.heightMm();
        var head = new Rectangle2D.Double(middle.x() - across, middle.y() - down, 2 * across, 2 * down);
        return Optional.of(head.createIntersection(new Rectangle2D.Double(0, 0, 1, 1)))
                .filter(hidden -> !hidden.isEmpty());
    }

    boolean isDark() {
        return camera.lighting().roomLight() < DARKEST_LIT_ROOM;
    }

    boolean liesAs(Arrangement other) {
        return phone.equals(other.phone) && camera.optics().equals(other.camera.optics());
    }

    private BoomLook boom() {
        return (BoomLook) camera.machine();
    }
}
