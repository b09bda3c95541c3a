package io.physiclaw.orchestrator.rig;

import io.physiclaw.orchestrator.metrics.Meters;
import java.util.function.IntSupplier;

/** The hardware and the reading of its pictures, as the other services offer them, and the measures of their work. */
public record Rig(Arm arm, Camera camera, CameraFeed feed, Vision vision, Meters meters) {
    /** @param cameraLagMs as calibration last measured it */
    public static Rig over(Link armLink, Link visionLink, IntSupplier cameraLagMs, Meters meters) {
        var arm = new Arm(armLink, meters);
        var feed = new CameraFeed(armLink, arm, cameraLagMs);
        return new Rig(arm, new Camera(armLink, feed), feed, new Vision(visionLink), meters);
    }
}
