package io.physiclaw.eval;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tasks of MiniWoB++ in the phone's browser, each marked by its own judge. */
record MiniWobSuite(PhoneControl phone, long seed) implements Suite {
    /** Those that have a scripted solution. */
    public static final List<String> SOLVED = MiniWobSolutions.BY_TASK.keySet().asList();

    private static final String REQUEST = "The browser is open at a page whose yellow top gives a task. Do that task,"
            + " without leaving or reloading the page. It says Finished when it is over.";
    private static final Duration LONGEST_LOAD = Duration.ofSeconds(90);
    private static final Duration POLL = Duration.ofMillis(200);

    /** Of opening the browser, and the camera's lag. */
    private static final Duration ANIMATION = Duration.ofSeconds(2);

    public List<String> tasks() {
        return Streams.stream(phone.miniWobEpisodes().fieldNames()).toList();
    }

    @Override
    public Assignment prepare(String taskName) {
        phone.openMiniWob(taskName, seed);
        for (Instant end = Instant.now().plus(LONGEST_LOAD);
                !episode(taskName).path("started").asBoolean(); ) {
            if (Instant.now().isAfter(end)) {
                throw new Problem("The task %s did not start in Chromium. See logs/simulator.log.".formatted(taskName));
            }
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        Uninterruptibles.sleepUninterruptibly(ANIMATION);
        EvalTask task =
                EvalTask.doing(REQUEST, Map.of(), script -> MiniWobSolutions.solve(taskName, new MiniWobPage(script)));
        return new Assignment(task, recap -> faultIn(episode(taskName).path("reward")));
    }

    /** A part of the reward is for a task that was partly wrong. */
    private static Optional<String> faultIn(JsonNode reward) {
        if (!reward.isNumber()) {
            return Optional.of("the task was not finished");
        }
        return Optional.of("its judge gave %s of 1".formatted(reward)).filter(any -> reward.asDouble() < 1);
    }

    private JsonNode episode(String taskName) {
        return phone.miniWobEpisodes().path(taskName);
    }
}
