package io.physiclaw.orchestrator.rig;

import java.util.function.IntSupplier;

/** The clients for the arm, the camera and vision-service, with the rig's metrics. */
public record Rig(ArmClient arm, CameraClient camera, CameraFeed feed, VisionClient vision, RigMeters meters) {
    /** @param cameraLagMs as calibration last measured it */
    public static Rig over(ServiceLink armLink, ServiceLink visionLink, IntSupplier cameraLagMs, RigMeters meters) {
        var arm = new ArmClient(armLink, meters);
        var feed = new CameraFeed(armLink, arm, cameraLagMs);
        return new Rig(arm, new CameraClient(armLink, feed), feed, new VisionClient(visionLink), meters);
    }
}
