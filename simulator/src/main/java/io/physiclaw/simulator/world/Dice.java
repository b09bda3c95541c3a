package io.physiclaw.simulator.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Random;

/** Seeded chance. Each part has its own, so a new flaw in one part leaves the others of a seed as they were. */
public final class Dice {
    private final long start;
    private final Random random;

    public Dice(long seed, String part) {
        this(Hashing.murmur3_128().hashString(part + seed, UTF_8).asLong());
    }

    private Dice(long start) {
        this.start = start;
        random = new Random(start);
    }

    /** Dice that repeat these from their first throw. */
    public Dice again() {
        return new Dice(start);
    }

    /** Dice for a part of this part, which take no throw from these. */
    public Dice apart(String part) {
        return new Dice(start, part);
    }

    public double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    public double plusOrMinus(double most) {
        return between(-most, most);
    }

    /** Both ends are included. */
    public int whole(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    public double normal(double deviation) {
        return random.nextGaussian() * deviation;
    }

    public boolean flip() {
        return random.nextBoolean();
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
