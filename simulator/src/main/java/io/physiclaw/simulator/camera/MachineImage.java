package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import java.awt.Rectangle;
import org.opencv.core.Mat;

/** Draws a machine into the frames of a camera that stays where it is. */
interface MachineImage {
    static MachineImage of(CameraFlaws flaws, Placement screen, Projection projection) {
        return flaws.machine() instanceof SolidLook solids
                ? new SolidImage(solids, screen, projection, flaws.lighting())
                : new BoomImage((BoomLook) flaws.machine(), projection, flaws.lighting());
    }

    /** Fills the frame with the desk and whatever else lies under the phone, by full daylight. */
    void drawGround(Mat frame, Dice dice);

    /** Returns the parts of the frame that this changes, as far as the lens's blur reaches. */
    Damage moveTo(Pose pose, double daylight);

    /** Draws the moving parts over a patch that holds that region of the frame. */
    void drawOn(Mat patch, Rectangle region);
}
