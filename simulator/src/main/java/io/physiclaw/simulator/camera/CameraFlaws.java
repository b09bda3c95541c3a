package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import java.util.Optional;

/** All that a seed decides about the camera and what it sees. */
public record CameraFlaws(Optics optics, Lighting lighting, MachineLook machine, int lagMs) {
    public CameraFlaws with(Optics moved, double roomLight) {
        return new CameraFlaws(moved, lighting.inRoomLight(roomLight), machine, lagMs);
    }

    public CameraFlaws seeing(MachineLook other) {
        return new CameraFlaws(optics, lighting, other, lagMs);
    }

    /** With a boom. */
    public static CameraFlaws draw(
            Dice dice, Placement phone, int screenSpanPx, Optional<Integer> heightMm, Ambient ambient) {
        return new CameraFlaws(
                Optics.draw(dice, phone, screenSpanPx, heightMm),
                Lighting.draw(dice, ambient),
                BoomLook.draw(dice),
                dice.whole(60, 300));
    }
}
