package io.physiclaw.eval;

import com.google.common.base.Stopwatch;
import io.physiclaw.cli.agent.SessionText;
import io.physiclaw.cli.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Sets tasks one after another, and prints their marks.
 *
 * @param stopping whether the rig is being shut down, which is no fault of the player's
 */
record EvalRun(Suite suite, Terminal terminal, BooleanSupplier stopping) {
    private static final String ROW = "%-20s %-6s %5s %9s %7s  %s";

    private record Mark(Optional<String> fault, Player.Effort effort, Duration time) {
        String remark() {
            String recap = effort.recap().isEmpty() ? "" : ". Its recap: " + effort.recap();
            return fault.map(what -> what + recap).orElse("");
        }
    }

    /** Returns whether all were done. */
    public boolean score(Player player, List<String> tasks) {
        terminal.say(ROW.formatted("Task", "Result", "Turns", "Tokens", "Seconds", "")
                .stripTrailing());
        List<Mark> marks = new ArrayList<>();
        for (String task : tasks) {
            Mark mark = set(task, player);
            if (stopping.getAsBoolean()) {
                return false;
            }
            marks.add(mark);
            say(task, mark.fault.isEmpty() ? "done" : "FAILED", List.of(mark), mark.remark());
        }
        long done = marks.stream().filter(mark -> mark.fault.isEmpty()).count();
        say("In all", done + "/" + marks.size(), marks, "");
        return done == marks.size();
    }

    private Mark set(String task, Player player) {
        Suite.Assignment assignment = suite.set(task);
        var time = Stopwatch.createStarted();
        Player.Effort effort = player.play(assignment.chore());
        return new Mark(effort.mistake().or(() -> assignment.judge().apply(effort.recap())), effort, time.elapsed());
    }

    private void say(String name, String result, List<Mark> marks, String remark) {
        terminal.say(ROW.formatted(
                        name,
                        result,
                        marks.stream().mapToInt(mark -> mark.effort.turns()).sum(),
                        marks.stream().mapToLong(mark -> mark.effort.tokens()).sum(),
                        marks.stream().mapToLong(mark -> mark.time.toSeconds()).sum(),
                        SessionText.plain(remark))
                .stripTrailing());
    }
}
