package io.physiclaw.cli.eval;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.cli.agent.SessionText;
import io.physiclaw.cli.demo.Simulator;
import io.physiclaw.cli.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Sets tasks one after another, and marks each by what the phone holds afterwards.
 *
 * @param stopping whether the rig is being shut down, which is no fault of the player's
 */
public record Exam(Simulator simulator, Terminal terminal, long seed, BooleanSupplier stopping) {
    private static final String ROW = "%-20s %-6s %5s %9s %7s  %s";

    /** Of going Home or locking, and the camera's lag. */
    private static final Duration ANIMATION = Duration.ofSeconds(2);

    private record Mark(Optional<String> fault, Player.Effort effort, Duration time) {
        String remark() {
            String recap = effort.recap().isEmpty() ? "" : ". Its recap: " + effort.recap();
            return fault.map(what -> what + recap).orElse("");
        }
    }

    /** Returns whether all were done. */
    public boolean sit(Player player, List<String> tasks) {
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
        simulator.resetApps();
        simulator.goHome();
        Chore chore = Chores.draw(task, seed, state());
        chore.messages().forEach(message -> simulator.deliver(message.app(), message.from(), message.text()));
        chore.written().forEach(simulator::write);
        if (chore.locked()) {
            simulator.lock();
        }
        Uninterruptibles.sleepUninterruptibly(ANIMATION);
        PhoneState before = state();
        var time = Stopwatch.createStarted();
        Player.Effort effort = player.play(chore);
        return new Mark(
                effort.mistake().or(() -> chore.fault(state().changesSince(before), effort.recap())),
                effort,
                time.elapsed());
    }

    private PhoneState state() {
        return new PhoneState(simulator.apps());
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
