package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Placement;

/** The phone as an object, in millimetres. */
public record PhoneOnTable(Placement placement, double mmPerPoint, double cornerRadiusMm, double bezelMm) {
    public PhoneOnTable at(Placement moved) {
        return new PhoneOnTable(moved, mmPerPoint, cornerRadiusMm, bezelMm);
    }
}
