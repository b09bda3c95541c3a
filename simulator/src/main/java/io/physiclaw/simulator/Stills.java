package io.physiclaw.simulator;

import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.Hidden;
import io.physiclaw.simulator.camera.PictureFault;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.camera.Screenshot;
import io.physiclaw.simulator.camera.Sensor;
import io.physiclaw.simulator.camera.Sight;
import io.physiclaw.simulator.camera.Spoiler;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.machine.Poses;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;

/** The frames that a rig's camera would send, with no clock, board or port. The screen is white at first. */
public final class Stills implements AutoCloseable {
    private final RigFlaws flaws;
    private final Dice grain;
    private final Spoiler spoiler;
    private final Poses poses;
    private CameraFlaws camera;
    private Placement placement;
    private Painting screen;
    private Pose pose = Pose.at(TablePoint.FAR_CORNER);
    private Sensor sensor;

    public Stills(SimulatorOptions options) {
        System.setProperty("java.awt.headless", "true");
        flaws = RigFlaws.draw(options.seed(), options.phone(), options.scene());
        grain = new Dice(options.seed(), "grain");
        spoiler = new Spoiler(grain.apart("spoiling"));
        poses = new Poses(new Dice(options.seed(), "wire"));
        camera = flaws.camera();
        placement = flaws.placement();
        screen = new Paintings.Fill(
                new Box(0, 0, flaws.phone().width(), flaws.phone().height()), 0, Color.WHITE);
        sensor = newSensor();
    }

    public RigFlaws flaws() {
        return flaws;
    }

    /** Stretches a PNG or JPEG over the whole screen. */
    public Stills show(byte[] picture) {
        screen = Screenshot.decode(picture, flaws.phone().width(), flaws.phone().height());
        return this;
    }

    /** The picture must not change afterwards. */
    public Stills show(BufferedImage picture) {
        screen = new Screenshot(picture, flaws.phone().width(), flaws.phone().height());
        return this;
    }

    /** Over a place on the screen or off it, as near as the travel allows. */
    public Stills moveTip(Fraction place) {
        return moveTip(placement.toTable(place));
    }

    public Stills moveTip(TablePoint place) {
        pose = poses.next(place.withinTravel(), pose.tipDown());
        return this;
    }

    public Stills setTipDown(boolean down) {
        pose = poses.next(pose.tip(), down);
        return this;
    }

    public Stills setFault(PictureFault fault, boolean faulty) {
        spoiler.set(fault, faulty);
        return this;
    }

    /** Moves the camera or the phone, or changes the room's light, from what {@link #flaws} says. */
    public Stills rearrange(CameraFlaws newCamera, Placement newPlacement) {
        camera = newCamera;
        placement = newPlacement;
        sensor.close();
        sensor = newSensor();
        return this;
    }

    /** The next frame, whose noise is not that of the last. */
    public byte[] jpeg() {
        return sensor.expose(new Sight(screen, pose, 1));
    }

    public Fraction tip() {
        return placement.toScreen(pose.tip());
    }

    /** Where a place on the screen lands in the frame. Pixel (0, 0) covers the square from 0 to 1. */
    public Point2D pixelOf(Fraction place) {
        return new Projection(camera.optics()).toPixel(placement.toTable(place), 0);
    }

    public Hidden hidden() {
        return Hidden.by(camera, pose, placement);
    }

    @Override
    public void close() {
        sensor.close();
    }

    private Sensor newSensor() {
        return new Sensor(
                camera, flaws.phoneOnTable().at(placement), grain.again(), spoiler, new Sight(screen, pose, 1));
    }
}
