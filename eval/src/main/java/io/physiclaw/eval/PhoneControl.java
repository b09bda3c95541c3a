package io.physiclaw.eval;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.cli.demo.SimulatorControl;

/** Prepares the simulated phone for a task, and reads what it holds afterwards. */
record PhoneControl(SimulatorControl simulator) {
    void goHome() {
        simulator.goHome();
    }

    void resetApps() {
        simulator.useHands("reset-apps", "");
    }

    void lock() {
        simulator.useHands("lock", "");
    }

    void deliver(String app, String from, String text) {
        simulator.useHands(
                "notify",
                new ObjectMapper()
                        .createObjectNode()
                        .put("app", app)
                        .put("from", from)
                        .put("text", text)
                        .toString());
    }

    void write(String app, String text) {
        simulator.useHands(
                "write",
                new ObjectMapper()
                        .createObjectNode()
                        .put("app", app)
                        .put("text", text)
                        .toString());
    }

    /** What each app really holds, by its name. */
    JsonNode apps() {
        return simulator.json("/truth").path("apps");
    }

    void openMiniWob(String task, long seed) {
        simulator.openPage(simulator
                .address("/miniwob/miniwob/" + task + ".html?seed=" + seed)
                .toString());
    }

    /** For each task of MiniWoB++, whether it has started and the reward that its judge gave. */
    JsonNode miniWobEpisodes() {
        return simulator.json("/miniwob/episodes");
    }
}
