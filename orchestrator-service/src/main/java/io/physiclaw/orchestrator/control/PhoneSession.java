package io.physiclaw.orchestrator.control;

import io.physiclaw.orchestrator.aim.CalibratedRig;
import io.physiclaw.orchestrator.aim.Parking;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.rig.Frames;
import io.physiclaw.orchestrator.touch.ButtonWatch;
import io.physiclaw.orchestrator.touch.Gate;
import io.physiclaw.orchestrator.touch.Purpose;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPipeline;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.LatestView;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.ScreenObserver;
import io.physiclaw.orchestrator.view.WholeViews;
import java.util.Optional;

/** The phone, as one caller has it for the length of one call. */
public final class PhoneSession {
    private static final double BELOW_ANY_BANNER = 0.25;
    private static final double ABOVE_ANY_KEYBOARD = 0.5;

    private final CalibratedRig rig;
    private final Bridge bridge;
    private final Gate gate;
    private final LastViews.LastView callersView;
    private final WholeViews views;
    private final ButtonWatch button;
    private final TouchPipeline pipeline;
    private Optional<Observation> lastTouchView = Optional.empty();

    PhoneSession(
            CalibratedRig rig,
            Frames frames,
            Bridge bridge,
            Gate gate,
            LastViews.LastView callersView,
            LatestView latest) {
        this.rig = rig;
        this.bridge = bridge;
        this.gate = gate;
        this.callersView = callersView;
        views = new WholeViews(new ScreenObserver(rig, frames), new Parking(rig, frames), latest);
        button = new ButtonWatch(views.screen(), views.parking(), bridge);
        pipeline = new TouchPipeline(views, button, gate);
    }

    /** Uncovers the screen, and reads it as it is now. */
    public Observation look() {
        return views.look();
    }

    /** The view to start work from. Unlike {@link #look}, it does not read an unchanged screen again. */
    public Observation currentView() {
        return views.current();
    }

    public TouchResult touch(Touch touch) {
        boolean navigates = touch.purpose() instanceof Purpose.App && profile().isOfTheSystem(touch.gesture());
        TouchResult result = pipeline.perform(navigates ? touch.as(new Purpose.Navigation()) : touch);
        lastTouchView = result.after();
        return result;
    }

    /** What this call's last touch led to, if it was followed by a view. */
    public Optional<Observation> lastTouchView() {
        return lastTouchView;
    }

    /** A box that the caller has named, and so one that was chosen in their last view. */
    public TouchTarget callersTarget(ScreenBox box) {
        return new TouchTarget(box, callersView().stream().toList(), callersView.lost());
    }

    /** The view that the caller got before this call. */
    public Optional<Observation> callersView() {
        return callersView.sight();
    }

    public PhoneProfile profile() {
        return PhoneProfile.of(
                        rig.calibrations().navigation(), rig.calibration().display())
                .withBackAt(rig.nearestHeight(BELOW_ANY_BANNER, ABOVE_ANY_KEYBOARD))
                .rerouted(button::detour);
    }

    public CalibratedRig rig() {
        return rig;
    }

    public TouchPipeline pipeline() {
        return pipeline;
    }

    public ScreenObserver screen() {
        return views.screen();
    }

    public ButtonWatch button() {
        return button;
    }

    public Bridge bridge() {
        return bridge;
    }

    public Gate gate() {
        return gate;
    }
}
