package io.physiclaw.simulator.camera;

import com.google.common.collect.EvictingQueue;
import io.physiclaw.simulator.world.Dice;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Plays the picture's faults, frame by frame. Each injection has a strength of its own. What moves goes through only a
 * few states, so that the frames of a still scene can be kept.
 */
public final class Spoiler {
    private static final int CYCLE_FRAMES = 12;
    private static final int FLARE_FRAMES = 10;
    private static final int BRIGHTENING_FRAMES = 5;
    private static final double FLARING_RISE = 60;

    private final Dice dice;
    private final Queue<Double> screenLevels = EvictingQueue.create(BRIGHTENING_FRAMES);
    private int frame;
    private double gain = 1;
    private double cast;
    private double overshoot;
    private int flareEndsAt;
    private int widestDefocusPx;
    private int sweepStartsAt;
    private int sweepFrames = 1;
    private List<Spoiling.Shift> shifts = List.of(Spoiling.Shift.NONE);
    private Spoiling.Bands bands = Spoiling.Bands.NONE;
    private Sheen sheen = Sheen.NONE;

    public Spoiler(Dice dice) {
        this.dice = dice;
    }

    public synchronized void set(PictureFault fault, boolean faulty) {
        switch (fault) {
            case CAMERA_OVEREXPOSED -> gain = faulty ? dice.between(1.35, 1.8) : 1;
            case COLOUR_CAST -> cast = faulty ? dice.between(0.25, 0.4) : 0;
            case EXPOSURE_FLARING -> {
                overshoot = faulty ? dice.between(0.7, 1.2) : 0;
                screenLevels.clear();
            }
            case FOCUS_HUNTING -> {
                widestDefocusPx = faulty ? dice.whole(4, 7) : 0;
                sweepAt(frame);
            }
            case CAMERA_SHAKING -> shifts = faulty ? tremor(dice.between(1, 3)) : List.of(Spoiling.Shift.NONE);
            case GLARE -> sheen = new Sheen(faulty ? Sheen.lamp(dice) : List.of(), sheen.moireDepth());
            case BANDING -> {
                bands = faulty
                        ? new Spoiling.Bands(dice.between(0.08, 0.22), dice.between(90, 300), 0)
                        : Spoiling.Bands.NONE;
                sheen = new Sheen(sheen.reflections(), faulty ? dice.between(0.04, 0.08) : 0);
            }
        }
    }

    synchronized Sheen sheen() {
        return sheen;
    }

    /** @param screenLevel the mean of what the screen shows, from 0 to 255 */
    synchronized Spoiling next(DoubleSupplier screenLevel) {
        frame++;
        double rolled = bands.depth() == 0 ? 0 : (double) (frame % CYCLE_FRAMES) / CYCLE_FRAMES;
        return new Spoiling(
                gain * flare(screenLevel),
                cast,
                defocusPx(),
                shifts.get(frame % shifts.size()),
                new Spoiling.Bands(bands.depth(), bands.periodPx(), rolled));
    }

    private double flare(DoubleSupplier screenLevel) {
        if (overshoot == 0) {
            return 1;
        }
        double level = screenLevel.getAsDouble();
        screenLevels.add(level);
        if (level - Collections.min(screenLevels) > FLARING_RISE) {
            flareEndsAt = frame + FLARE_FRAMES;
            screenLevels.clear();
            screenLevels.add(level);
        }
        return 1 + overshoot * Math.max(0, flareEndsAt - frame) / FLARE_FRAMES;
    }

    /** The lens sweeps out of focus and back, and rests for a while. */
    private int defocusPx() {
        if (widestDefocusPx == 0 || frame < sweepStartsAt) {
            return 0;
        }
        double done = (double) (frame - sweepStartsAt) / sweepFrames;
        if (done >= 1) {
            sweepAt(frame + dice.whole(8, 25));
        }
        return (int) Math.round(widestDefocusPx * Math.sin(Math.PI * done));
    }

    private void sweepAt(int start) {
        sweepStartsAt = start;
        sweepFrames = dice.whole(8, 16);
    }

    private List<Spoiling.Shift> tremor(double mostPx) {
        return Stream.generate(() -> new Spoiling.Shift(dice.plusOrMinus(mostPx), dice.plusOrMinus(mostPx)))
                .limit(CYCLE_FRAMES)
                .toList();
    }
}
