package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.simulator.world.TouchPhase;
import io.physiclaw.simulator.world.Touchscreen;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The surface under the tip. It records what really happened, and tells the phone roughly. */
public final class Glass {
    private static final double SENSING_NOISE_MM = 0.08;
    private static final double ROCKING_MM = 0.6;

    private record Contact(Fraction start, long since, TablePoint last, TablePoint sensingError) {}

    private volatile Placement placement;
    private volatile boolean rocking;
    private final Dice dice;
    private final Touchscreen touchscreen;
    private final List<Touch> touches = new CopyOnWriteArrayList<>();
    private final List<Mishap> mishaps = new CopyOnWriteArrayList<>();
    private @Nullable Contact contact;

    public Glass(Placement placement, Dice dice, Touchscreen touchscreen) {
        this.placement = placement;
        this.dice = dice;
        this.touchscreen = touchscreen;
    }

    Dice dice() {
        return dice;
    }

    public Placement placement() {
        return placement;
    }

    public void moveTo(Placement placement) {
        this.placement = placement;
    }

    /** On its camera bump, the phone gives way a little under each strike. */
    public void setRocking(boolean rocking) {
        this.rocking = rocking;
    }

    public List<Touch> touches() {
        return List.copyOf(touches);
    }

    public List<Mishap> mishaps() {
        return List.copyOf(mishaps);
    }

    /** A tip that slides on or off the screen starts or ends a touch there. */
    void contact(TouchPhase phase, TablePoint tip, long at) {
        Fraction place = placement.toScreen(tip);
        boolean touching = phase != TouchPhase.UP && place.onScreen();
        if (contact != null && touching) {
            contact = new Contact(contact.start, contact.since, tip, contact.sensingError);
            tell(TouchPhase.MOVE, contact, at);
        } else if (contact != null) {
            long ms = Math.max(0, at - contact.since) / Micros.MILLISECOND;
            tell(TouchPhase.UP, contact, at);
            touches.add(new Touch(
                    contact.start, placement.toScreen(contact.last), Micros.toEpochMillis(contact.since), ms));
            contact = null;
        } else if (touching) {
            var error = new TablePoint(dice.normal(SENSING_NOISE_MM), dice.normal(SENSING_NOISE_MM));
            Fraction met = rocking
                    ? placement.toScreen(
                            tip.plus(TablePoint.polar(dice.between(0, ROCKING_MM), dice.plusOrMinus(Math.PI))))
                    : place;
            contact = new Contact(met, at, tip, error);
            tell(TouchPhase.DOWN, contact, at);
        } else if (phase == TouchPhase.DOWN) {
            record(Mishap.Kind.MISSED_SCREEN, tip, at);
        }
    }

    void record(Mishap.Kind kind, TablePoint tip, long at) {
        mishaps.add(new Mishap(kind, placement.toScreen(tip), Micros.toEpochMillis(at)));
    }

    private void tell(TouchPhase phase, Contact sensed, long at) {
        touchscreen.sense(phase, placement.toScreen(sensed.last.plus(sensed.sensingError)), at);
    }
}
