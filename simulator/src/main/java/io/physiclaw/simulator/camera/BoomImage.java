package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.world.Dice;
import java.awt.Rectangle;
import java.util.List;
import org.opencv.core.Mat;

/** The boom as flat shapes at one height, over a bare desk. */
final class BoomImage implements MachineImage {
    private final BoomLook look;
    private final Projection projection;
    private final Lighting lighting;
    private List<BoomLook.Part> parts = List.of();
    private Rectangle covered = new Rectangle();
    private double daylight;

    BoomImage(BoomLook look, Projection projection, Lighting lighting) {
        this.look = look;
        this.projection = projection;
        this.lighting = lighting;
    }

    @Override
    public void drawGround(Mat frame, Dice dice) {
        Desk.draw(frame, lighting.darkDesk(), dice);
    }

    @Override
    public Damage moveTo(Pose pose, double newDaylight) {
        daylight = newDaylight;
        parts = look.partsAt(pose.tip(), projection);
        var damage = new Damage();
        damage.add(Mats.grown(covered, LensImage.BLUR_REACH_PX));
        covered = new Rectangle(0, 0, -1, -1);
        parts.forEach(part -> covered.add(part.outline().getBounds()));
        damage.add(Mats.grown(covered, LensImage.BLUR_REACH_PX));
        return damage;
    }

    @Override
    public void drawOn(Mat patch, Rectangle region) {
        Rectangle drawn = region.intersection(covered);
        if (drawn.isEmpty()) {
            return;
        }
        try (var mats = new Mats()) {
            Mats.drawOn(mats.part(patch, Mats.relative(drawn, region)), graphics -> {
                graphics.translate(-drawn.x, -drawn.y);
                for (BoomLook.Part part : parts) {
                    graphics.setColor(lighting.lit(part.color(), daylight));
                    graphics.fill(part.outline());
                }
            });
        }
    }
}
