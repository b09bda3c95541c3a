package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TouchPhase;

/** A tip that a motor moves. It takes time on its way, and stays where it is sent. */
final class MotorLift implements Lift {
    private final LiftMotor motor;
    private final Listener listener;
    private TipHeights heights;
    private double targetMm;
    private long asOf;
    private boolean touching;
    private boolean dragging;

    MotorLift(LiftMotor motor, Listener listener) {
        this.motor = motor;
        this.listener = listener;
        heights = TipHeights.at(motor.startMm());
        targetMm = motor.startMm();
    }

    /** Since this was last asked. */
    TipHeights takeHeights() {
        TipHeights seen = heights;
        heights = TipHeights.at(seen.nowMm());
        return seen;
    }

    @Override
    public void drive(int duty, long at) {
        advanceTo(at);
        if (motor.mmAtFullDuty() != 0) {
            boolean limp = duty == 0 && motor.limpWithoutPulses();
            targetMm = limp ? heights.nowMm() : motor.zeroMm() + motor.mmAtFullDuty() * duty / 1000;
        }
    }

    @Override
    public void stepTo(double zMm, long at) {
        if (motor.mmPerZ() != 0) {
            targetMm = motor.zeroMm() + motor.mmPerZ() * zMm;
            reach(targetMm, at);
        }
    }

    @Override
    public boolean isDown() {
        return touching;
    }

    @Override
    public void carriageMoved(long at) {
        if (touching) {
            listener.contact(TouchPhase.MOVE, at);
        }
        if (touching && targetMm > 0 && !dragging) {
            dragging = true;
            listener.dragged(at);
        }
    }

    @Override
    public void advanceTo(long now) {
        if (now > asOf) {
            double fromMm = heights.nowMm();
            double mostMm = motor.mmPerSecond() * (now - asOf) / Micros.SECOND;
            double toMm = Math.max(fromMm - mostMm, Math.min(fromMm + mostMm, targetMm));
            long atGlass = asOf + Math.round(Math.abs(fromMm) / motor.mmPerSecond() * Micros.SECOND);
            reach(toMm, fromMm == toMm ? now : atGlass);
            asOf = now;
        }
    }

    private void reach(double mm, long passedGlassAt) {
        heights = heights.then(mm);
        if (touching != (mm <= 0)) {
            touching = !touching;
            dragging = false;
            listener.contact(touching ? TouchPhase.DOWN : TouchPhase.UP, passedGlassAt);
        }
    }
}
