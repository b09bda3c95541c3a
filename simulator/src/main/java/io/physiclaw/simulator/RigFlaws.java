package io.physiclaw.simulator;

import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.PhoneOnTable;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Flaws;
import io.physiclaw.simulator.mechanics.Drive;
import io.physiclaw.simulator.phone.BrowserBars;
import io.physiclaw.simulator.phone.PhoneModel;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import java.util.List;

/** Everything that a seed decides about a rig. */
public record RigFlaws(
        Dialect dialect,
        Flaws board,
        Drive drive,
        PhoneModel phone,
        BrowserBars browser,
        Placement placement,
        Scene scene,
        CameraFlaws camera) {

    /** With a boom. */
    public static RigFlaws draw(long seed, Platform platform, int screenSpanPx) {
        return draw(seed, platform, Scene.of(MachineKind.BOOM).withScreenSpanPx(screenSpanPx));
    }

    public static RigFlaws draw(long seed, Platform platform, Scene scene) {
        Dialect dialect = new Dice(seed, "board").oneOf(List.of(Dialect.values()));
        var phone = PhoneModel.draw(new Dice(seed, "phone"), platform);
        var placement = Placement.draw(new Dice(seed, "placement"), phone.widthMm(), phone.heightMm());
        Drive drive = Drive.draw(new Dice(seed, "drive"), dialect);
        return new RigFlaws(
                dialect,
                Flaws.drawnFrom(seed),
                drive,
                phone,
                BrowserBars.draw(new Dice(seed, "browser"), phone),
                placement,
                scene.decidedBy(seed),
                scene.camera(seed, placement, drive.skewDegrees()));
    }

    public PhoneOnTable phoneOnTable() {
        return new PhoneOnTable(
                placement, phone.mmPerPoint(), phone.cornerRadius() * phone.mmPerPoint(), phone.bezelMm());
    }
}
