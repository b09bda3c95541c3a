package io.physiclaw.simulator;

import io.physiclaw.simulator.camera.Ambient;
import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.Lamp;
import io.physiclaw.simulator.camera.PhoneOnTable;
import io.physiclaw.simulator.camera.SolidLook;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Flaws;
import io.physiclaw.simulator.machine.Assembly;
import io.physiclaw.simulator.machine.Gantry;
import io.physiclaw.simulator.machine.PenPlotter;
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
    private static final int ONE_PHONE_REVERSED_IN = 5;

    /** With a boom. */
    public static RigFlaws draw(long seed, Platform platform, int screenSpanPx) {
        return draw(seed, platform, Scene.of(MachineKind.BOOM).withScreenSpanPx(screenSpanPx));
    }

    public static RigFlaws draw(long seed, Platform platform, Scene wanted) {
        Scene scene = wanted.decidedBy(seed);
        Dialect dialect = new Dice(seed, "board").oneOf(List.of(Dialect.GRBL, Dialect.FLUIDNC));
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
                scene,
                drawCamera(seed, scene, placement, drive.skewDegrees()));
    }

    public PhoneOnTable phoneOnTable() {
        return new PhoneOnTable(
                placement, phone.mmPerPoint(), phone.cornerRadius() * phone.mmPerPoint(), phone.bezelMm());
    }

    /** Every machine of a seed has the same lens, sensor and lag. */
    private static CameraFlaws drawCamera(long seed, Scene scene, Placement phone, double skewDegrees) {
        CameraFlaws boom = CameraFlaws.draw(
                new Dice(seed, "camera"),
                phone,
                scene.screenSpanPx().orElseThrow(),
                scene.cameraHeightMm(),
                scene.light().orElseThrow() == Scene.Light.DAY
                        ? Ambient.DAY
                        : Ambient.evening(new Dice(seed, "evening")));
        var dice = new Dice(seed, scene.machine().toString());
        boolean beamTowardsTop = dice.whole(1, ONE_PHONE_REVERSED_IN) > 1;
        return switch (scene.machine()) {
            case BOOM -> boom;
            case GANTRY ->
                boom.seeing(SolidLook.draw(
                        dice.apart("look"),
                        Assembly.around(phone, beamTowardsTop, skewDegrees, screen -> Gantry.draw(dice, screen)),
                        Lamp.overhead(dice.apart("lamp"))));
            case PLOTTER ->
                boom.seeing(SolidLook.draw(
                        dice.apart("look"),
                        Assembly.around(phone, beamTowardsTop, skewDegrees, screen -> PenPlotter.draw(dice)),
                        Lamp.slanting(dice.apart("lamp"))));
        };
    }
}
