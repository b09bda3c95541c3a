package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.EnumSet;
import java.util.Set;

/** A coil that strikes, and a spring that returns the tip. */
final class Solenoid implements Lift {
    private static final int STRIKING_DUTY = 900;
    private static final int DROPPING_DUTY = 500;
    private static final int WEAKLY_DROPPING_DUTY = 800;
    private static final int STEPS_PER_SKIP = 40;
    private static final long LANDING = 20 * Micros.MILLISECOND;
    private static final long LIFTING = 30 * Micros.MILLISECOND;
    private static final long CLEARING = 200 * Micros.MILLISECOND;

    private enum Tip {
        UP,
        FALLING,
        DOWN,
        /** Released, and still in contact. */
        LIFTING,
        /** Out of contact, but so low that a move would drag it. */
        CLEARING,
        DRAGGING
    }

    private final Listener listener;
    private final Set<TipFault> faults = EnumSet.noneOf(TipFault.class);
    private final Dice dice;
    private Tip tip = Tip.UP;
    private long switchedAt;

    Solenoid(Dice dice, Listener listener) {
        this.dice = dice;
        this.listener = listener;
    }

    void set(TipFault fault, boolean faulty) {
        if (faulty) {
            faults.add(fault);
        } else {
            faults.remove(fault);
        }
    }

    @Override
    public void drive(int commanded, long at) {
        advanceTo(at);
        boolean open =
                faults.contains(TipFault.COIL_BURNT) || (faults.contains(TipFault.COIL_WIRE_CRACKED) && dice.flip());
        int duty = open ? 0 : commanded;
        int dropping = faults.contains(TipFault.HOLD_WEAK) ? WEAKLY_DROPPING_DUTY : DROPPING_DUTY;
        Tip next = switch (tip) {
            case UP, CLEARING -> duty >= STRIKING_DUTY ? Tip.FALLING : tip;
            case FALLING -> duty >= STRIKING_DUTY ? tip : Tip.UP;
            case DOWN -> duty > dropping ? tip : Tip.LIFTING;
            case LIFTING, DRAGGING -> duty >= STRIKING_DUTY ? Tip.DOWN : tip;
        };
        if (next != tip) {
            tip = next;
            switchedAt = at;
        }
    }

    @Override
    public boolean isDown() {
        return tip == Tip.DOWN || tip == Tip.LIFTING;
    }

    @Override
    public void carriageMoved(long at) {
        // Decided here, by the move's own time, so that a move that is reported late still drags.
        if (tip == Tip.CLEARING && at - switchedAt >= CLEARING) {
            tip = Tip.UP;
        }
        if (tip == Tip.CLEARING) {
            listener.contact(TouchPhase.DOWN, at);
        }
        // A report tells of the travel before it, so one at the very instant of the release is no drag.
        if (tip == Tip.CLEARING || (tip == Tip.LIFTING && at > switchedAt)) {
            tip = Tip.DRAGGING;
            listener.dragged(at);
        }
        if (tip == Tip.DOWN && faults.contains(TipFault.TIP_SKIPPING) && dice.whole(1, STEPS_PER_SKIP) == 1) {
            listener.contact(TouchPhase.UP, at);
            listener.contact(TouchPhase.DOWN, at);
        } else if (tip == Tip.DOWN || tip == Tip.DRAGGING) {
            listener.contact(TouchPhase.MOVE, at);
        }
    }

    @Override
    public void advanceTo(long now) {
        long elapsed = now - switchedAt;
        if (tip == Tip.FALLING && elapsed >= LANDING) {
            tip = Tip.DOWN;
            listener.contact(TouchPhase.DOWN, switchedAt + LANDING);
        }
        if (tip == Tip.LIFTING && elapsed >= LIFTING) {
            tip = Tip.CLEARING;
            listener.contact(TouchPhase.UP, switchedAt + LIFTING);
        }
        if (tip == Tip.DRAGGING && elapsed >= CLEARING) {
            tip = Tip.UP;
            listener.contact(TouchPhase.UP, switchedAt + CLEARING);
        }
    }
}
