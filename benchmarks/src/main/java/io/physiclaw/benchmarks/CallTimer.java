package io.physiclaw.benchmarks;

import com.google.common.base.Stopwatch;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes calls over MCP, and notes what each took, stage by stage, beside the least that the rig could have taken. */
final class CallTimer {
    private static final int MOST_TRIES = 3;
    private static final Pattern STAGE =
            Pattern.compile("(?m)^physiclaw_stage_seconds_sum\\{.*stage=\"(\\w+)\".*} (\\S+)$");

    /**
     * @param floor the moves straight from touch to touch, the contacts, the screen's animation and the camera's lag
     * @param stages what the server says that it spent on each
     */
    record Timing(String name, double seconds, double floor, Map<String, Double> stages) {}

    private final Station station;
    private final Agent agent;
    private final List<Timing> timings = new ArrayList<>();

    CallTimer(Station station, Agent agent) {
        this.station = station;
        this.agent = agent;
    }

    List<Timing> timings() {
        return timings;
    }

    Result call(String tool, Map<String, Object> arguments) throws IOException, InterruptedException {
        return call(tool, tool, arguments);
    }

    Result call(String name, String tool, Map<String, Object> arguments) throws IOException, InterruptedException {
        int touched = station.world().truth().touches().size();
        Map<String, Double> before = stages();
        var taken = Stopwatch.createStarted();
        Result result = agent.call(tool, arguments);
        for (int tries = 1; tries < MOST_TRIES && result.text().contains("Nothing was touched"); tries++) {
            Benchmarks.say(
                    "  %s is tried again, and both tries count: %s",
                    name, result.text().lines().findFirst().orElseThrow());
            agent.call("peek");
            result = agent.call(tool, arguments);
        }
        double seconds = taken.elapsed().toMillis() / 1000.0;
        Map<String, Double> stages = stages();
        stages.replaceAll((stage, sum) -> sum - before.getOrDefault(stage, 0.0));
        timings.add(new Timing(name, seconds, floorMs(touched) / 1000.0, stages));
        return result.orFail();
    }

    private long floorMs(int earlierTouches) throws IOException, InterruptedException {
        World.Truth truth = station.world().truth();
        long lagMs = station.simulator().flaws().camera().lagMs();
        List<World.Touch> touches = truth.touches();
        if (touches.size() == earlierTouches) {
            return lagMs;
        }
        long animationMs = truth.changedAtMs()
                - truth.lastTouch().atMs()
                - truth.lastTouch().ms();
        return new Mechanics(station).millisFor(touches.subList(Math.max(0, earlierTouches - 1), touches.size()))
                + Math.max(0, animationMs - Mechanics.LIFT_MS)
                + lagMs;
    }

    private Map<String, Double> stages() throws IOException, InterruptedException {
        Map<String, Double> sums = new LinkedHashMap<>();
        STAGE.matcher(station.installation().fetch("/metrics"))
                .results()
                .forEach(line -> sums.put(line.group(1), Double.valueOf(line.group(2))));
        return sums;
    }
}
