package io.physiclaw.simulator;

import io.physiclaw.simulator.camera.Camera;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;

/**
 * Changes the light, and knocks the phone or the camera out of place. However often that is done, neither strays
 * further from where it began than one knock could take it.
 */
final class Room {
    private static final double LEAST_MM = 1;
    private static final double MOST_MM = 5;
    private static final double MOST_DEGREES = 2;

    private record Offset(TablePoint shift, double degrees) {
        static final Offset NONE = new Offset(new TablePoint(0, 0), 0);
    }

    private final RigFlaws flaws;
    private final Camera camera;
    private final Glass glass;
    private final Dice dice;
    private Offset ofPhone = Offset.NONE;
    private Offset ofCamera = Offset.NONE;
    private double light = 1;

    Room(RigFlaws flaws, Camera camera, Glass glass, Dice dice) {
        this.flaws = flaws;
        this.camera = camera;
        this.glass = glass;
        this.dice = dice;
    }

    synchronized void setPhoneNudged(boolean nudged) {
        ofPhone = nudged ? nudged(ofPhone) : Offset.NONE;
        rearrange();
    }

    synchronized void setCameraNudged(boolean nudged) {
        ofCamera = nudged ? nudged(ofCamera) : Offset.NONE;
        rearrange();
    }

    synchronized void setLight(double share) {
        light = share;
        rearrange();
    }

    private Offset nudged(Offset from) {
        Offset to;
        do {
            to = new Offset(
                    from.shift.plus(TablePoint.polar(dice.between(LEAST_MM, MOST_MM), dice.plusOrMinus(Math.PI))),
                    from.degrees + dice.plusOrMinus(MOST_DEGREES));
        } while (to.shift.distanceTo(Offset.NONE.shift) > MOST_MM || Math.abs(to.degrees) > MOST_DEGREES);
        return to;
    }

    private void rearrange() {
        Placement placement = flaws.placement().moved(ofPhone.shift, ofPhone.degrees);
        camera.rearrange(
                flaws.camera().with(flaws.camera().optics().moved(ofCamera.shift, ofCamera.degrees), light),
                flaws.phoneOnTable().at(placement),
                () -> glass.moveTo(placement));
    }
}
