package io.physiclaw.simulator.apps;

import com.google.common.base.Strings;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kordamp.ikonli.material.Material;

/** Alarms that can be added, and switched on and off. */
public final class ClockApp implements App {
    public record Alarm(String time, String label, boolean on) {}

    public record State(List<Alarm> alarms) {}

    private static final String UNNAMED = "Alarm";
    private static final Pattern TIME = Pattern.compile("([01]?\\d|2[0-3]):?([0-5]\\d)");

    private final TextField newTime = new TextField("Time, as 24-hour HHMM");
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
            page.fixed().on(Press.TAP, corner, () -> {
                newTime.clear();
                page.navigator().open(newAlarm());
            });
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
        return new Screen("clock/new", page -> {
            page.titleWithBack("New alarm");
            Box field = page.strip(84).inset(16, 20);
            page.body().add(new Paintings.Outline(field, 8, 1, Color.LIGHT_GRAY));
            newTime.layOut(page, page.body(), field.inset(12, 10.5), field);
            Matcher time = TIME.matcher(newTime.text().strip());
            if (time.matches()) {
                String padded = Strings.padStart(time.group(1), 2, '0') + ":" + time.group(2);
                page.fixed().button("Save", page.footer(), () -> {
                    alarms.add(new Alarm(padded, UNNAMED, true));
                    page.navigator().back();
                });
            }
        });
    }

    private void flip(Alarm alarm) {
        alarms.set(alarms.indexOf(alarm), new Alarm(alarm.time, alarm.label, !alarm.on));
    }
}
