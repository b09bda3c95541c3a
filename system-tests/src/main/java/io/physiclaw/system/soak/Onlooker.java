package io.physiclaw.system.soak;

import io.physiclaw.system.harness.Installation;
import java.io.IOException;
import java.util.List;
import java.util.Random;

/** Leafs through the console, watches the camera as fast as it gives frames, and scrapes the metrics. */
record Onlooker(Installation installation) implements Party {
    private static final List<String> PAGES =
            List.of("/", "/screen", "/sessions", "/jobs", "/memory", "/skills", "/payments", "/metrics", "/health");
    private static final int FRAMES = 20;

    @Override
    public String name() {
        return "The console";
    }

    @Override
    public int longestPauseS() {
        return 40;
    }

    @Override
    public void act(Work work, Random chance) throws IOException, InterruptedException {
        for (int count = 0; count < PAGES.size() + FRAMES; count++) {
            installation.fetch(count < PAGES.size() ? PAGES.get(count) : "/camera");
            work.did(name(), Work.Deed.PAGE);
        }
    }
}
