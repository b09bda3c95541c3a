package io.physiclaw.simulator.control;

import java.io.IOException;

/** Handles one method on one path. If it returns without answering, the answer is 204. */
public interface Route {
    void handle(Call call) throws IOException, InterruptedException;
}
