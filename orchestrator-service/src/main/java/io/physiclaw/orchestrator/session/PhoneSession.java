package io.physiclaw.orchestrator.session;

import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.touch.AssistiveTouchWatch;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.LatestView;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Parking;
import io.physiclaw.orchestrator.touch.ScreenObserver;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchGate;
import io.physiclaw.orchestrator.touch.TouchPipeline;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.touch.UncoveredViews;
import java.util.Optional;

/** One caller's access to the phone, for the length of one call. */
public final class PhoneSession {
    private static final double BELOW_ANY_BANNER = 0.25;
    private static final double ABOVE_ANY_KEYBOARD = 0.5;

    private final CalibratedRig rig;
    private final Bridge bridge;
    private final TouchGate gate;
    private final LastViews.LastView callersView;
    private final UncoveredViews views;
    private final AssistiveTouchWatch button;
    private final TouchPipeline pipeline;
    private Optional<Observation> lastTouchView = Optional.empty();

    PhoneSession(
            CalibratedRig rig,
            FrameReader frames,
            Bridge bridge,
            TouchGate gate,
            LastViews.LastView callersView,
            LatestView latest) {
        this.rig = rig;
        this.bridge = bridge;
        this.gate = gate;
        this.callersView = callersView;
        views = new UncoveredViews(new ScreenObserver(rig, frames), new Parking(rig, frames), latest);
        button = new AssistiveTouchWatch(views.screen(), views.parking(), bridge);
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
        boolean navigates =
                touch.purpose() instanceof TouchPurpose.App && profile().isOfTheSystem(touch.gesture());
        TouchResult result = pipeline.perform(navigates ? touch.as(new TouchPurpose.Navigation()) : touch);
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
        return callersView.observation();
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

    public AssistiveTouchWatch button() {
        return button;
    }

    public Bridge bridge() {
        return bridge;
    }

    public TouchGate gate() {
        return gate;
    }
}
