package io.physiclaw.benchmarks.campaign.virtual;

import io.physiclaw.simulator.camera.BoomLook;
import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Point2D;

/** Where the phone and the camera stand, and so where things appear. */
record Arrangement(Placement phone, CameraFlaws camera, Projection projection) {
    private static final double DARKEST_LIT_ROOM = 0.1;
    /** The height of the one part by which a solid carriage is found. */
    private static final double KNOWN_PART_MM = 45;

    Arrangement(Placement phone, CameraFlaws camera) {
        this(phone, camera, new Projection(camera.optics()));
    }

    Point2D pixelOf(Fraction onScreen) {
        return projection.toPixel(phone.toTable(onScreen), 0);
    }

    Point2D pixelOfCarriage(TablePoint tip) {
        return projection.toPixel(tip, camera.machine() instanceof BoomLook boom ? boom.heightMm() : KNOWN_PART_MM);
    }

    Fraction placeOf(Point2D pixel) {
        return phone.toScreen(projection.toTable(pixel.getX(), pixel.getY()));
    }

    Occlusion hiddenBy(TablePoint tip) {
        return Occlusion.of(this, tip);
    }

    boolean isDark() {
        return camera.lighting().roomLight() < DARKEST_LIT_ROOM;
    }

    boolean liesAs(Arrangement other) {
        return phone.equals(other.phone) && camera.optics().equals(other.camera.optics());
    }
}
