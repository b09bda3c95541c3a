package io.physiclaw.orchestrator.calibration;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Streams;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.RunUp;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.TravelArea;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The maps between the screen, the arm and the camera. All of them go through the page's CSS pixels.
 *
 * @param navigation as calibration found it; {@link CalibrationStore#navigation} has the last word
 * @param display the whole screen, bars included
 * @param otherSpots where the carriage may park too
 * @param cameraLagMs a frame stamped this long after an event shows it
 */
public record Calibration(
        Navigation navigation,
        PageRect display,
        ArmMap arm,
        RunUp runUp,
        ArmPoint park,
        List<ArmPoint> otherSpots,
        CameraMap camera,
        int cameraLagMs,
        Landmarks landmarks) {
    /** About half of the free travel that set-up asks for around the phone. */
    public static final int BEYOND_SCREEN_MM = 8;

    private static final double ROUNDING_MM = 0.1;
    private static final double HIDDEN_STEP_MM = 3;
    private static final double FARTHEST_PARK_MM = 30;
    private static final double LONGEST_RUN_UP_MM = 5;

    public Calibration {

        checkArgument(display.width() > 0 && display.height() > display.width(), "the screen's size is impossible");
        checkArgument(arm.plausible(), "the arm's scale or skew is impossible");
        checkArgument(runUp.slackMm() >= 0 && runUp.lengthMm() <= LONGEST_RUN_UP_MM, "the run-up is impossible");
        checkArgument(
                Stream.concat(Stream.of(park), otherSpots.stream())
                        .allMatch(spot -> mmOff(display, arm, spot) <= FARTHEST_PARK_MM),
                "a parking spot is far from the screen");
        checkArgument(camera.sees(display), "the screen is outside the camera's view");
        checkArgument(cameraLagMs >= 0 && cameraLagMs <= CameraLag.LONGEST_MS, "the camera's lag is impossible");
    }

    public ArmPoint aimAt(ScreenPoint point) {
        return arm.toArm(display.at(point.x(), point.y()));
    }

    public double mmOffScreen(ArmPoint place) {
        return mmOff(display, arm, place);
    }

    private static double mmOff(PageRect display, ArmMap arm, ArmPoint place) {
        return arm.toArm(display.nearestTo(arm.toPage(place))).distanceTo(place);
    }

    /** For the phone as it lay then. The free travel around it does not follow a nudge. */
    private ArmMap armAsCalibrated() {
        return arm.after(landmarks.phoneDrift().inverse());
    }

    /** The screen and the parking spots. */
    public TravelArea travel() {
        PageRect around = display.grownBy(BEYOND_SCREEN_MM * arm.pixelsPerMm());
        return new TravelArea(
                Streams.concat(
                                display.corners().stream().map(arm::toArm),
                                around.corners().stream().map(armAsCalibrated()::toArm),
                                Stream.of(park))
                        .toList(),
                runUp.lengthMm() + ROUNDING_MM);
    }

    public GlassProjection projection() {
        return new GlassProjection(camera, display, arm.pixelsPerMm());
    }

    /** False if the camera cannot recognise the carriage at all. */
    public boolean showsCarriageAt(ArmPoint place) {
        return landmarks
                .carriage()
                .filter(carriage -> carriage.inViewAt(projection(), place))
                .isPresent();
    }

    /** Nothing is known to be hidden on a rig that goes by its count of steps. */
    public HiddenArea hiddenAt(ArmPoint place) {
        return hiddenBetween(place, place);
    }

    /** What the machine may hide anywhere on a straight move. */
    public HiddenArea hiddenBetween(ArmPoint from, ArmPoint to) {
        int steps = (int) Math.ceil(from.distanceTo(to) / HIDDEN_STEP_MM);
        return new HiddenArea(
                projection(),
                landmarks.carriage().stream()
                        .flatMap(carriage -> IntStream.rangeClosed(0, steps)
                                .mapToObj(step -> carriage.hiddenAt(to.towards(from, step * HIDDEN_STEP_MM))))
                        .reduce(Predicate::or)
                        .orElse(point -> false));
    }

    Calibration with(Navigation chosen) {
        return new Calibration(chosen, display, arm, runUp, park, otherSpots, camera, cameraLagMs, landmarks);
    }

    public Calibration with(Landmarks learned) {
        return new Calibration(navigation, display, arm, runUp, park, otherSpots, camera, cameraLagMs, learned);
    }

    public Calibration withOtherSpots(List<ArmPoint> spots) {
        return new Calibration(
                navigation, display, arm, runUp, park, List.copyOf(spots), camera, cameraLagMs, landmarks);
    }

    public Calibration with(CarriageModel carriage) {
        return with(new Landmarks(Optional.of(carriage), landmarks.phone(), landmarks.phoneDrift()));
    }

    /** The parking spots stay, since the frame may be just beyond them. */
    public Calibration afterPhoneMoved(Shift seen) {
        var moved = new Landmarks(
                landmarks.carriage().map(carriage -> carriage.afterPhoneMoved(seen)),
                landmarks.phone(),
                landmarks.phoneDrift().after(seen));
        return new Calibration(
                navigation, display, arm.after(seen), runUp, park, otherSpots, camera.after(seen), cameraLagMs, moved);
    }

    /** A camera that has left its place over the glass sees the carriage from another side. */
    public Calibration afterCameraSlid(Shift seen) {
        Calibration turned = afterCameraTurned(seen);
        return landmarks
                .carriage()
                .map(carriage -> turned.with(carriage.afterCameraSlid(camera.middle(), turned.camera.middle())))
                .orElse(turned);
    }

    /** One that has only tipped or turned on its mount does not. */
    public Calibration afterCameraTurned(Shift seen) {
        return new Calibration(
                navigation, display, arm, runUp, park, otherSpots, camera.after(seen), cameraLagMs, landmarks);
    }

    public CameraMesh screenMesh() {
        return projection().screenMesh();
    }
}
