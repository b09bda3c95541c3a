package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** Alarms that can be switched on and off. */
public final class ClockApp implements App {
    public record Alarm(String time, String label, boolean on) {}

    public record State(List<Alarm> alarms) {}

    private final List<Alarm> alarms = new ArrayList<>(List.of(
            new Alarm("06:30", "Morning run", false),
            new Alarm("07:15", "Work", false),
            new Alarm("08:45", "Weekend", true),
            new Alarm("13:00", "午休结束", false),
            new Alarm("22:30", "Bedtime", false)));

    @Override
    public Launcher launcher() {
        return new Launcher("Clock", Material.ACCESS_TIME, new Color(0x1C1C1E));
    }

    @Override
    public Screen firstScreen() {
        return new Screen("clock", page -> {
            page.title("Alarms");
            for (Alarm alarm : alarms) {
                page.row(alarm.time).large().note(alarm.label).switching(alarm.on, () -> flip(alarm));
            }
        });
    }

    @Override
    public State state() {
        return new State(List.copyOf(alarms));
    }

    private void flip(Alarm alarm) {
        alarms.set(alarms.indexOf(alarm), new Alarm(alarm.time, alarm.label, !alarm.on));
    }
}
