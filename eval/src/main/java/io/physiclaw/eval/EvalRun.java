package io.physiclaw.eval;

import com.google.common.base.Stopwatch;
import io.physiclaw.cli.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Runs tasks one after another, and prints their results.
 *
 * @param stopping whether the rig is being shut down, which is no fault of the player's
 */
record EvalRun(Suite suite, Terminal terminal, BooleanSupplier stopping) {
    private static final String ROW = "%-20s %-6s %5s %9s %7s  %s";

    private record TaskResult(Optional<String> fault, Player.Effort effort, Duration time) {
        String remark() {
            String recap = effort.recap().isEmpty() ? "" : ". Its recap: " + effort.recap();
            return fault.map(what -> what + recap).orElse("");
        }
    }

    /** Returns whether all were done. */
    public boolean score(Player player, List<String> tasks) {
        terminal.say(ROW.formatted("Task", "Result", "Turns", "Tokens", "Seconds", "")
                .stripTrailing());
        List<TaskResult> results = new ArrayList<>();
        for (String taskName : tasks) {
            TaskResult taskResult = runTask(taskName, player);
            if (stopping.getAsBoolean()) {
                return false;
            }
            results.add(taskResult);
            say(taskName, taskResult.fault.isEmpty() ? "done" : "FAILED", List.of(taskResult), taskResult.remark());
        }
        long done = results.stream()
                .filter(taskResult -> taskResult.fault.isEmpty())
                .count();
        say("In all", done + "/" + results.size(), results, "");
        return done == results.size();
    }

    private TaskResult runTask(String taskName, Player player) {
        Suite.Assignment assignment = suite.prepare(taskName);
        var time = Stopwatch.createStarted();
        Player.Effort effort = player.play(assignment.task());
        return new TaskResult(
                effort.mistake().or(() -> assignment.judge().apply(effort.recap())), effort, time.elapsed());
    }

    private void say(String name, String result, List<TaskResult> results, String remark) {
        terminal.say(ROW.formatted(
                        name,
                        result,
                        results.stream()
                                .mapToInt(taskResult -> taskResult.effort.turns())
                                .sum(),
                        results.stream()
                                .mapToLong(taskResult -> taskResult.effort.tokens())
                                .sum(),
                        results.stream()
                                .mapToLong(taskResult -> taskResult.time.toSeconds())
                                .sum(),
                        Terminal.plain(remark))
                .stripTrailing());
    }
}
