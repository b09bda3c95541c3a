package io.physiclaw.eval;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** The random numbers from which one task is drawn, and the phone that it must suit. */
record TaskDraw(Random random, PhoneState phone) {
    /** A task is the same whichever others run with it. The seed is mixed, since neighbouring seeds start alike. */
    static TaskDraw of(long seed, String task, PhoneState phone) {
        return new TaskDraw(new Random(new SplittableRandom(seed + task.hashCode()).nextLong()), phone);
    }

    /** Both ends are included. */
    int number(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    @SafeVarargs
    final <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    List<JsonNode> shuffled(String list) {
        List<JsonNode> all = new ArrayList<>(phone.each(list).toList());
        Collections.shuffle(all, random);
        return all;
    }
}
