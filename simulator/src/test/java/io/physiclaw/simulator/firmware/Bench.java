package io.physiclaw.simulator.firmware;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;

/** A firmware on its virtual clock, with a probe on every pin and on the serial line. */
final class Bench implements Machine {
    /** GRBL's shortest pause between two runs. */
    private static final double REST_MS = 25;

    record Timed<T>(double ms, T value) {}

    final Firmware firmware;
    final List<Timed<String>> replies = new ArrayList<>();
    final List<Timed<Integer>> coil = new ArrayList<>();
    final List<Timed<Point>> steps = new ArrayList<>();
    private final StringBuilder unfinished = new StringBuilder();

    Bench(Dialect dialect) {
        this(dialect, Flaws.NONE, BoardSettings.ofRig(dialect));
    }

    Bench(Dialect dialect, Flaws flaws, BoardSettings settings) {
        firmware = new Firmware(dialect, flaws, settings, 0, this, this::hear);
    }

    void send(String bytes) {
        firmware.receive(bytes.getBytes(ISO_8859_1));
    }

    void runUntil(double ms) {
        firmware.advanceTo(Math.round(ms * 1000));
    }

    /** False if the board has nothing left to do. */
    boolean runOneEvent() {
        boolean due = firmware.nextEventAt() != Long.MAX_VALUE;
        if (due) {
            firmware.advanceTo(firmware.nextEventAt());
        }
        return due;
    }

    /** Sends, runs until the board has nothing left to do, and returns the lines that came meanwhile. */
    List<String> exchange(String bytes) {
        int before = replies.size();
        send(bytes);
        while (runOneEvent()) {}
        return replies.stream().skip(before).map(Timed::value).toList();
    }

    List<Integer> duties() {
        return coil.stream().map(Timed::value).toList();
    }

    Timed<Point> lastStep() {
        return steps.get(steps.size() - 1);
    }

    /** The last step of each run. */
    List<Timed<Point>> rests() {
        var rests = new ArrayList<Timed<Point>>();
        Point place = Point.ZERO;
        for (Timed<Point> step : steps) {
            if (step.value().minus(place).length() > 1e-9) {
                if (!rests.isEmpty() && step.ms() - rests.get(rests.size() - 1).ms() < REST_MS) {
                    rests.remove(rests.size() - 1);
                }
                rests.add(step);
                place = step.value();
            }
        }
        return rests;
    }

    @Override
    public void stepTo(double xMm, double yMm, long atMicros) {
        steps.add(new Timed<>(atMicros / 1000.0, new Point(xMm, yMm)));
    }

    @Override
    public void driveCoil(int dutyPerMille, long atMicros) {
        coil.add(new Timed<>(atMicros / 1000.0, dutyPerMille));
    }

    private void hear(byte[] bytes) {
        unfinished.append(new String(bytes, ISO_8859_1));
        for (int end; (end = unfinished.indexOf("\r\n")) >= 0; unfinished.delete(0, end + 2)) {
            replies.add(new Timed<>(firmware.now() / 1000.0, unfinished.substring(0, end)));
        }
    }
}
