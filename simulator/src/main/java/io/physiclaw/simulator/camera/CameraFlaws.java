package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;

/** All that a seed decides about the camera and what it sees. */
public record CameraFlaws(Optics optics, Lighting lighting, CarriageLook carriage, int lagMs) {
    public CameraFlaws with(Optics moved, double roomLight) {
        return new CameraFlaws(moved, lighting.inRoomLight(roomLight), carriage, lagMs);
    }

    public static CameraFlaws draw(Dice dice, Placement phone, int screenSpanPx) {
        return new CameraFlaws(
                Optics.draw(dice, phone, screenSpanPx),
                Lighting.draw(dice),
                CarriageLook.draw(dice),
                dice.whole(60, 300));
    }
}
