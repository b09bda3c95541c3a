package io.physiclaw.orchestrator.rig;

/** The hardware and the reading of its pictures, as the other services offer them. */
public record Rig(Arm arm, Camera camera, Vision vision) {
    public static Rig over(Link armLink, Link visionLink) {
        return new Rig(new Arm(armLink), new Camera(armLink), new Vision(visionLink));
    }
}
