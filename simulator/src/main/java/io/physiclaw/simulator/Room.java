package io.physiclaw.simulator;

import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.PhoneOnTable;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;

/**
 * Changes the light, and knocks the phone or the camera out of place. However often that is done, neither strays
 * further from where it began than one knock could take it.
 */
public final class Room {
    private static final double LEAST_MM = 1;
    private static final double MOST_MM = 5;
    private static final double MOST_DEGREES = 2;

    /** Shows the new arrangement, and makes the move at the instant that the picture changes. */
    public interface Stage {
        void rearrange(CameraFlaws camera, PhoneOnTable phone, Runnable move);
    }

    private record Offset(TablePoint shift, double degrees) {
        static final Offset NONE = new Offset(new TablePoint(0, 0), 0);
    }

    private final RigFlaws flaws;
    private final Stage camera;
    private final Plotter plotter;
    private final Glass glass;
    private final Dice dice;
    private Offset ofPhone = Offset.NONE;
    private Offset ofCamera = Offset.NONE;
    private double light = 1;

    public Room(RigFlaws flaws, Stage camera, Plotter plotter, Glass glass, Dice dice) {
        this.plotter = plotter;
        this.flaws = flaws;
        this.camera = camera;
        this.glass = glass;
        this.dice = dice;
    }

    public void addTo(Faults faults) {
        faults.add("phone-nudged", this::setPhoneNudged);
        faults.add("camera-nudged", this::setCameraNudged);
        faults.add("room-dim", faulty -> setLight(faulty ? 0.35 : 1));
        faults.add("room-dark", faulty -> setLight(faulty ? 0.02 : 1));
    }

    private synchronized void setPhoneNudged(boolean nudged) {
        ofPhone = nudged ? nudged(ofPhone) : Offset.NONE;
        rearrange(plotter::noteShift);
    }

    private synchronized void setCameraNudged(boolean nudged) {
        ofCamera = nudged ? nudged(ofCamera) : Offset.NONE;
        rearrange(plotter::noteShift);
    }

    private synchronized void setLight(double share) {
        light = share;
        rearrange(() -> {});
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

    private void rearrange(Runnable then) {
        Placement placement = flaws.placement().moved(ofPhone.shift, ofPhone.degrees);
        camera.rearrange(
                flaws.camera().with(flaws.camera().optics().moved(ofCamera.shift, ofCamera.degrees), light),
                flaws.phoneOnTable().at(placement),
                () -> {
                    glass.moveTo(placement);
                    then.run();
                });
    }
}
