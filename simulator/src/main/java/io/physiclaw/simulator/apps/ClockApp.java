package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** Alarms that can be added, and switched on and off. */
public final class ClockApp implements App {
    public record Alarm(String time, String label, boolean on) {}

    public record State(List<Alarm> alarms) {}

    private static final String UNNAMED = "Alarm";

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
            Box corner = page.title("Alarms").rightPart(60);
            page.fixed().icon("add", Material.ADD, corner.centred(28, 28), Style.ACCENT);
            page.fixed().on(Press.TAP, corner, () -> page.navigator().open(newAlarm()));
            for (Alarm alarm : alarms) {
                page.row(alarm.time).large().note(alarm.label).switching(alarm.on, () -> flip(alarm));
            }
        });
    }

    @Override
    public State state() {
        return new State(List.copyOf(alarms));
    }

    @Override
    public void reset() {
        alarms.removeIf(alarm -> alarm.label.equals(UNNAMED));
    }

    private Screen newAlarm() {
        var wheels = new TimeWheels(12, 0);
        return new Screen("clock/new", page -> {
            page.titleWithBack("New alarm");
            page.fixed().button("Save", page.footer(), () -> {
                alarms.add(new Alarm(wheels.time(), UNNAMED, true));
                page.navigator().back();
            });
            page.strip(16);
            wheels.layOut(page);
            page.row("Repeat").showing("Never");
            page.row("Label").showing(UNNAMED);
        });
    }

    private void flip(Alarm alarm) {
        alarms.set(alarms.indexOf(alarm), new Alarm(alarm.time, alarm.label, !alarm.on));
    }
}
