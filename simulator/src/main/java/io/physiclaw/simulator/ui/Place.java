package io.physiclaw.simulator.ui;

/** Where the launcher keeps an app. The drawer and the search have every app. */
public sealed interface Place {
    Place DOCK = new Dock();
    Place NOWHERE = new Nowhere();

    /** @param page from 0 */
    record OnPage(int page) implements Place {}

    record InFolder(String name, int page) implements Place {}

    record Dock() implements Place {}

    record Nowhere() implements Place {}
}
