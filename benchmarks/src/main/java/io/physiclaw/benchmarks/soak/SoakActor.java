package io.physiclaw.benchmarks.soak;

import java.io.IOException;
import java.util.Random;

/** Someone who uses the rig, again and again. */
interface SoakActor {
    String name();

    /** Does one thing, and notes it. Whatever it throws fails the soak. */
    void act(Work work, Random chance) throws IOException, InterruptedException;

    int longestPauseS();

    default Thread start(Work work, Random chance) {
        var thread = new Thread(() -> keepActing(work, chance), name());
        thread.start();
        return thread;
    }

    private void keepActing(Work work, Random chance) {
        try {
            while (!work.endsWithinMs(chance.nextInt(longestPauseS() * 1000))) {
                try {
                    act(work, chance);
                } catch (IOException | RuntimeException e) {
                    work.fault(name() + ": " + e);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
