package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.proto.vision.ButtonLook;
import java.util.Locale;
import java.util.Optional;

/** Tells by camera where the AssistiveTouch button is, since anyone can drag it or turn it off. */
public record AssistiveTouchWatch(ScreenObserver screen, Parking parking, Bridge bridge) {
    /** Mesh pixels for each CSS pixel. The button's rings are about 4 CSS pixels apart. */
    private static final double RESOLUTION = 1.5;

    /** How far the button may lie from its place, in CSS pixels: a quarter of its radius. */
    private static final double SLACK_PX = 7;

    private static final double SURELY_THERE = 0.8;
    private static final double PERHAPS_THERE = 0.55;

    /** The screen must be a blank white page. */
    public Optional<FloatingButton> learn() {
        parking.readyToTouch();
        Frame frame = screen.settle(screen.frames().current()).frame();
        return Optional.of(screen.rig()
                        .vision()
                        .learnButton(
                                frame,
                                CameraMesh.over(
                                        calibration().display(), calibration().camera(), RESOLUTION)))
                .filter(ButtonLook::hasBox)
                .map(look -> new FloatingButton(ScreenBox.of(look.getBox()), look.getStepsList()));
    }

    public boolean sees(FloatingButton button) {
        return seesInPlace(button, parking.readyToTouch().frame());
    }

    /** For a gesture that works as well a little higher or lower. */
    public Gesture detour(Gesture gesture) {
        return bridge.proven().button().map(button -> button.detour(gesture)).orElse(gesture);
    }

    void requireOutOfTheWay(Gesture gesture) {
        bridge.proven()
                .button()
                .filter(button -> button.isInTheWayOf(gesture))
                .ifPresent(
                        button -> requireClear(button, gesture, screen.frames().next()));
    }

    /** A press on the button must find it, and a gesture must miss it. Keys are seen themselves, and may look like it. */
    void requireRightFor(Touch touch, Frame frame) {
        if (touch.purpose() instanceof TouchPurpose.AssistiveTouch press) {
            if (!seesInPlace(press.button(), frame)) {
                throw new Problem(FloatingButton.MISSING);
            }
        } else if (!(touch.purpose() instanceof TouchPurpose.Key || touch.purpose() instanceof TouchPurpose.Secret)) {
            bridge.proven().button().ifPresent(button -> requireClear(button, touch.gesture(), frame));
        }
    }

    private boolean seesInPlace(FloatingButton button, Frame frame) {
        return score(button, button.box().centre(), SLACK_PX, frame) >= SURELY_THERE;
    }

    /** Refuses a gesture on or across the button in its place, or one that starts on it anywhere else. */
    private void requireClear(FloatingButton button, Gesture gesture, Frame frame) {
        double inPlace = score(button, button.box().centre(), SLACK_PX, frame);
        if (inPlace >= PERHAPS_THERE && button.isInTheWayOf(gesture)) {
            ScreenBox zone = button.zone();
            throw new Problem(
                    String.format(
                            Locale.ROOT,
                            "That would touch the AssistiveTouch button, which covers [%.3f, %.3f, %.3f, %.3f] and must stay there. %s",
                            Math.max(0, zone.left()),
                            zone.top(),
                            Math.min(1, zone.right()),
                            zone.bottom(),
                            zone.contains(gesture.start())
                                    ? "Aim at a part of the control or its row that is clear of it, or scroll the target out from under it."
                                    : "The stroke would cross it, so take another path, such as from elsewhere in the same row."));
        }
        double radiusPx = button.zone().width() * calibration().display().width() / 2;
        if (inPlace < SURELY_THERE && score(button, gesture.start(), radiusPx, frame) >= SURELY_THERE) {
            throw new Problem("That would touch the AssistiveTouch button, which has been moved there. Aim beside it."
                    + " The owner should drag it back, or run `physiclaw setup bridge`.");
        }
    }

    private double score(FloatingButton button, ScreenPoint near, double withinPx, Frame frame) {
        double reachPx = button.look().size() / RESOLUTION + withinPx;
        PageRect patch = PageRect.around(calibration().display().at(near.x(), near.y()), reachPx, reachPx);
        return screen.rig()
                .vision()
                .findButton(frame, CameraMesh.over(patch, calibration().camera(), RESOLUTION), button.look())
                .getScore();
    }

    private Calibration calibration() {
        return screen.rig().calibration();
    }
}
