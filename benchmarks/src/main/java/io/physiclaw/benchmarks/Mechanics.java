package io.physiclaw.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.firmware.Firmware;
import io.physiclaw.simulator.firmware.Flaws;
import io.physiclaw.simulator.firmware.Machine;
import io.physiclaw.simulator.mechanics.Drive;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.List;
import java.util.Locale;

/**
 * Times a run of touches on the rig's own firmware and a virtual clock, with a host that takes no time: straight from
 * each to the next, the contact and the lift. A run-up, a detour, a look or a pause is not in it.
 */
final class Mechanics implements Machine {
    static final long LIFT_MS = 200;

    private final RigFlaws rig;
    private final StringBuilder replies = new StringBuilder();
    private final Firmware board;

    Mechanics(Station station) {
        rig = station.simulator().flaws();
        board = new Firmware(rig.dialect(), Flaws.NONE, 0, this, bytes -> replies.append(new String(bytes, US_ASCII)));
    }

    /** From the first touch's lift to the last one's. */
    long millisFor(List<World.Touch> touches) {
        long startMicros = board.now();
        long contactsMs = 0;
        for (int index = 1; index < touches.size(); index++) {
            World.Touch touch = touches.get(index);
            TablePoint by =
                    onBoard(touch.start()).minus(onBoard(touches.get(index - 1).end()));
            run(rapid(by.x(), by.y()) + "G4 P0\n");
            contactsMs += touch.ms() + LIFT_MS;
        }
        return (board.now() - startMicros) / 1000 + contactsMs;
    }

    @Override
    public void stepTo(double xMm, double yMm, long atMicros) {}

    @Override
    public void driveCoil(int dutyPerMille, long atMicros) {}

    private TablePoint onBoard(List<Double> place) {
        TablePoint table = rig.placement().toTable(new Fraction(place.get(0), place.get(1)));
        Drive drive = rig.drive();
        return new TablePoint(
                (drive.swapped() ? table.y() : table.x()) * (drive.mirroredX() ? -1 : 1),
                (drive.swapped() ? table.x() : table.y()) * (drive.mirroredY() ? -1 : 1));
    }

    private static String rapid(double xMm, double yMm) {
        return String.format(Locale.ROOT, "G91 G0 X%.3f Y%.3f\n", xMm, yMm);
    }

    private void run(String script) {
        replies.setLength(0);
        board.receive(script.getBytes(US_ASCII));
        while (replies.toString().lines().filter("ok"::equals).count()
                < script.lines().count()) {
            board.advanceTo(board.nextEventAt());
        }
    }
}
