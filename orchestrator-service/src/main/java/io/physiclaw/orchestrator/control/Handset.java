package io.physiclaw.orchestrator.control;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.aim.Hand;
import io.physiclaw.orchestrator.aim.PositionTrust;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** The phone in one caller's hands, for the length of one call. */
public final class Handset implements AutoCloseable {
    private static final int PARKING_SECONDS = 8;
    private static final long FRESH_FOR_MS = 1000;
    private static final int MOST_RETAKES = 2;

    private final Rig rig;
    private final PositionTrust position;
    private final ScheduledExecutorService timer;
    private final CalibrationStore calibrations;
    private final Eye eye;
    private final Hand hand;
    private final Gate gate;
    private final Bridge bridge;
    private final LastViews.LastView callersView;
    private Optional<Eye.Settled> sinceLastTouch = Optional.empty();
    private Optional<Frame> checkedFrame = Optional.empty();
    private final List<View> aimedBy = new ArrayList<>();
    private int touches;

    Handset(
            Rig rig,
            PositionTrust position,
            CalibrationStore calibrations,
            ScheduledExecutorService timer,
            LastViews.LastView callersView,
            Bridge bridge,
            Gate gate) {
        this.bridge = bridge;
        this.gate = gate;
        this.rig = rig;
        this.position = position;
        this.timer = timer;
        this.calibrations = calibrations;
        this.callersView = callersView;
        eye = new Eye(rig, calibrations);
        hand = new Hand(rig, position, calibrations, eye::stampedFrom);
    }

    public PhoneProfile profile() {
        Calibration calibration = calibrations.require();
        return PhoneProfile.of(calibrations.navigation(), calibration.display()).rerouted(this::aroundButton);
    }

    /** For a gesture that works as well a little higher or lower. */
    public Gesture aroundButton(Gesture gesture) {
        return bridge.proven().button().map(button -> button.detour(gesture)).orElse(gesture);
    }

    public Bridge bridge() {
        return bridge;
    }

    /** The view that the caller got before this call. */
    public Optional<Sight> callersView() {
        return callersView.sight();
    }

    public boolean mayHaveLostCallersView() {
        return callersView.lost();
    }

    /** How many strokes are known to have run. */
    public int touches() {
        return touches;
    }

    /** Reads the screen as it is now, or as it has just settled after a touch. A rig that cannot move can still look. */
    public Sight look() {
        long askedMs = rig.arm().clockMs();
        Optional<Eye.Settled> settled =
                sinceLastTouch.filter(after -> askedMs - after.frame().clockMs() < FRESH_FOR_MS);
        sinceLastTouch = Optional.empty();
        if (settled.isPresent()) {
            return eye.read(settled.get());
        }
        Optional<Problem> trouble = attempt(hand::clearView);
        Sight sight = eye.lookSince(askedMs);
        if (trouble.isEmpty() && hand.isNudgedIn(sight.frame())) {
            trouble = attempt(hand::clearView);
            sight = eye.lookSince(rig.arm().clockMs());
        }
        return trouble.map(sight::despite).orElse(sight);
    }

    /** The main legend of each cell in a view, in order. It reads the lone digits and letters that a listing misses. */
    public List<Legend> readCells(Sight view, List<ScreenBox> cells) {
        return rig.vision()
                .readCells(
                        view.frame(),
                        calibrations.require().screenMesh(),
                        cells.stream().map(ScreenBox::message).toList());
    }

    /** @param view the latest, with no touch since */
    public Keyboarding keyboarding(Sight view) {
        sinceLastTouch = Optional.empty();
        checkedFrame = Optional.empty();
        aimedBy.clear();
        return new Burst(hand, eye, rig.vision(), calibrations, view.frame(), () -> touches++);
    }

    public boolean fearsStrayKeys(Sight sight) {
        return gate.fearsStrayKeys(sight.view());
    }

    public Duration timeToMove(double millimetres) {
        return rig.arm().timeToMove(millimetres);
    }

    public CloseLook closeLook() {
        return new CloseLook(rig, eye, calibrations.require());
    }

    /** The screen must be a blank white page. */
    public Optional<FloatingButton> learnButton() {
        hand.readyToTouch();
        return buttonWatch().learn(eye.settleSince(rig.arm().clockMs()).frame());
    }

    public boolean sees(FloatingButton button) {
        Frame now = hand.readyToTouch();
        return buttonWatch().seesInPlace(button, now);
    }

    /** Refuses a gesture that could not be made, without moving. */
    public void check(Gesture gesture) {
        gesture.contact(calibrations.require()::aimAt);
        if (bridge.proven()
                .button()
                .filter(button -> button.isInTheWayOf(gesture))
                .isPresent()) {
            keepOffButton(gesture, eye.stampedFrom(rig.arm().clockMs()));
        }
    }

    /** Whether the camera confirms that the screen under the target is still what the view showed. */
    public boolean isUnchangedUnder(ScreenBox target, Sight view) {
        return verdictUnder(target, view) == Verdict.UNCHANGED;
    }

    public Verdict verdictUnder(ScreenBox target, Sight view) {
        Frame now = hand.readyToTouch();
        checkedFrame = Optional.of(now);
        Verdict verdict = verdict(target, view, now);
        if (verdict == Verdict.UNCHANGED) {
            aimedBy.add(view.view());
        } else {
            rig.meters().count(Fault.STALE_VIEW);
        }
        return verdict;
    }

    public Verdict verdictBetween(ScreenBox target, Sight earlier, Sight later) {
        return verdict(target, earlier, later.frame());
    }

    private Verdict verdict(ScreenBox target, Sight view, Frame later) {
        return eye.changesSince(view, later)
                .map(changed -> Staleness.spoils(target, changed, view.moving()) ? Verdict.CHANGED : Verdict.UNCHANGED)
                .orElse(Verdict.UNKNOWN);
    }

    /** Touches, parks and lets the screen settle. A {@link Problem} may come before the touch or after it. */
    public Verdict perform(Gesture gesture) {
        check(gesture);
        return perform(gesture, before -> {
            keepOffButton(gesture, before);
            if (profile().isOfTheSystem(gesture)) {
                gate.noteLeaving();
            } else {
                gate.admit(gesture, () -> eye.read(before), List.copyOf(aimedBy));
            }
        });
    }

    /** The one way to touch the AssistiveTouch button, which the camera must see in its place. */
    public void pressButton(FloatingButton button, Function<ScreenPoint, Gesture> press) {
        perform(press.apply(button.box().centre()), before -> {
            if (!buttonWatch().seesInPlace(button, before)) {
                throw new Problem(FloatingButton.MISSING);
            }
        });
    }

    private void keepOffButton(Gesture gesture, Frame now) {
        bridge.proven().button().ifPresent(button -> buttonWatch().requireClear(button, gesture, now));
    }

    private ButtonWatch buttonWatch() {
        return new ButtonWatch(rig.vision(), calibrations.require());
    }

    private Verdict perform(Gesture gesture, Consumer<Frame> precaution) {
        sinceLastTouch = Optional.empty();
        Frame before = checkedFrame.orElseGet(hand::readyToTouch);
        checkedFrame = Optional.empty();
        precaution.accept(before);
        return touchInTurn(List.of(gesture), before);
    }

    /** Enters a secret of the owner's, past the gate and without parking. The keys are as the view showed them. */
    public Verdict enter(List<Gesture> keys, Sight keypad) {
        sinceLastTouch = Optional.empty();
        hand.readyToTouch();
        return rig.camera().whileFilmingSecret(() -> touchInTurn(keys, keypad.frame()));
    }

    private Verdict touchInTurn(List<Gesture> gestures, Frame before) {
        aimedBy.clear();
        var touch = new Hand.Touch(before, calibrations.require().vantage(), 0);
        for (Gesture gesture : gestures) {
            touch = hand.touch(gesture, touch.before());
            touches++;
        }
        long parkedMs = hand.withdraw(gestures.get(gestures.size() - 1), touch.liftedMs());
        Eye.Reaction reaction = eye.watchReaction(touch, parkedMs);
        for (int retakes = 0; isDisturbedIn(reaction.after().frame()); retakes++) {
            if (retakes == MOST_RETAKES) {
                throw new Problem(Hand.DISTURBED);
            }
            reaction = eye.watchReaction(touch, hand.clearView().clockMs());
        }
        sinceLastTouch = Optional.of(reaction.after());
        return reaction.verdict();
    }

    private boolean isDisturbedIn(Frame frame) {
        return hand.isAstrayIn(frame) || hand.isNudgedIn(frame);
    }

    /** Parks even if the call was cancelled. A slow arm goes on parking after the call has returned. */
    @Override
    public void close() {
        eye.close();
        if (!hand.isParked()) {
            try (var parking = Context.current().fork().withDeadlineAfter(PARKING_SECONDS, TimeUnit.SECONDS, timer)) {
                parking.run(() -> attempt(this::retreat));
            }
        }
    }

    /** The call's own feed has ended with it. */
    private void retreat() {
        try (var feed = new CalibratedFeed(rig.camera().watch(), calibrations)) {
            new Hand(rig, position, calibrations, feed::from).retreat();
        }
    }

    private static Optional<Problem> attempt(Runnable move) {
        try {
            move.run();
            return Optional.empty();
        } catch (Problem cannotMove) {
            return Optional.of(cannotMove);
        }
    }
}
