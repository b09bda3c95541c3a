package io.physiclaw.benchmarks.soak;

import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Result;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** An MCP client. It opens a session, looks, acts a few times on what it saw, and leaves. */
record SoakClient(Installation installation, int number) implements SoakActor {
    private static final List<String> APPS = List.of("Clock", "Notes", "Messages", "Settings");
    private static final List<Double> MIDDLE = List.of(0.4, 0.45, 0.6, 0.55);
    private static final int MOST_CALLS = 6;
    private static final int LONGEST_THOUGHT_MS = 3000;

    private record Request(Work.Deed deed, String tool, Map<String, Object> arguments) {}

    @Override
    public String name() {
        return "Client " + number;
    }

    @Override
    public int longestPauseS() {
        return 90;
    }

    @Override
    public void act(Work work, Random chance) throws InterruptedException {
        if (work.isLull()) {
            return;
        }
        try (Agent agent = installation.connect()) {
            Result view = call(agent, new Request(Work.Deed.LOOK, "peek", Map.of()), work);
            for (int left = 1 + chance.nextInt(MOST_CALLS); left > 0; left--) {
                if (work.endsWithinMs(chance.nextInt(LONGEST_THOUGHT_MS)) || work.isLull()) {
                    break;
                }
                view = call(agent, choose(view, chance), work);
            }
        }
        // A real client's connections end with its process. Java 17 closes them only when it collects the client.
        System.gc();
    }

    private Result call(Agent agent, Request request, Work work) {
        Result result = agent.call(request.tool(), request.arguments());
        if (result.failed()) {
            work.refused(result.text().lines().findFirst().orElse("").replaceFirst(".*?: ", ""));
        } else {
            work.did(name(), request.deed());
        }
        return result;
    }

    private static Request choose(Result view, Random chance) {
        List<Result.Row> rows = view.rows();
        return switch (chance.nextInt(rows.isEmpty() ? 6 : 9)) {
            case 0 -> new Request(Work.Deed.LOOK, "peek", Map.of());
            case 1 -> new Request(Work.Deed.LOOK, "wait_for", Map.of("text", "Alarms", "timeout_s", 2));
            case 2 -> new Request(Work.Deed.LOOK, "screenshot", Map.of());
            case 3 -> new Request(Work.Deed.GESTURE, "home_screen", Map.of());
            case 4 -> new Request(Work.Deed.GESTURE, "open_app", Map.of("name", any(APPS, chance)));
            case 5 ->
                new Request(
                        Work.Deed.GESTURE,
                        "swipe",
                        Map.of("bbox", MIDDLE, "direction", any(List.of("up", "down"), chance)));
            default ->
                new Request(
                        Work.Deed.GESTURE,
                        "tap",
                        Map.of("bbox", any(rows, chance).box().edges()));
        };
    }

    private static <T> T any(List<T> choices, Random chance) {
        return choices.get(chance.nextInt(choices.size()));
    }
}
