package io.physiclaw.eval;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** The chance from which one task is drawn, and the phone that it must suit. */
record TaskDraw(Random chance, PhoneState phone) {
    /** A task draws alike whichever others are set with it. Plain neighbouring seeds would start alike. */
    static TaskDraw of(long seed, String task, PhoneState phone) {
        return new TaskDraw(new Random(new SplittableRandom(seed + task.hashCode()).nextLong()), phone);
    }

    /** Both ends are included. */
    int number(int least, int most) {
        return chance.nextInt(least, most + 1);
    }

    @SafeVarargs
    final <T> T any(T... choices) {
        return choices[chance.nextInt(choices.length)];
    }

    List<JsonNode> shuffled(String list) {
        List<JsonNode> all = new ArrayList<>(phone.each(list).toList());
        Collections.shuffle(all, chance);
        return all;
    }
}
