package io.physiclaw.simulator.world;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

/** Threads that never keep the process alive. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String job) {
        return new ThreadFactoryBuilder()
                .setDaemon(true)
                .setNameFormat(job + "-%d")
                .build();
    }
}
