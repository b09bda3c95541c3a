package io.physiclaw.benchmarks.soak;

import io.physiclaw.common.link.RateLimit;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Random;

/** Leafs through the console, watches the camera as fast as it gives frames, and scrapes the metrics. */
record ConsoleVisitor(Installation installation) implements SoakActor {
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
        for (String page : PAGES) {
            installation.fetch(page);
            work.did(name(), Work.Deed.PAGE);
        }
        for (int count = 0; count < FRAMES; count++) {
            HttpResponse<String> frame = installation.get("/camera");
            if (frame.statusCode() == 200) {
                work.did(name(), Work.Deed.PAGE);
            } else if (frame.statusCode() == 400 && !frame.body().contains(RateLimit.REFUSAL)) {
                // On an overloaded machine the simulator drops its frames, and the server is right to say so.
                work.refused("A frame, since the camera gave none");
            } else {
                work.fault("A frame gave " + frame.statusCode());
            }
        }
    }
}
