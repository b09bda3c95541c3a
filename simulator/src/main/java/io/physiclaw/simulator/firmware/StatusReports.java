package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Controller.State;
import java.util.Locale;

/** The answer to {@code ?}, with the work offset that it reports only now and then. */
final class StatusReports {
    private final Dialect dialect;
    private final BoardSettings settings;
    private final Controller controller;
    private final Steppers steppers;
    private final Planner planner;
    private final Coil coil;
    private final Point storedOffset;

    private Point workOffset;
    private int untilOffset;
    private int untilOverrides;

    StatusReports(
            Dialect dialect,
            BoardSettings settings,
            Controller controller,
            Steppers steppers,
            Planner planner,
            Coil coil,
            Point storedOffset) {
        this.dialect = dialect;
        this.settings = settings;
        this.controller = controller;
        this.steppers = steppers;
        this.planner = planner;
        this.coil = coil;
        this.storedOffset = storedOffset;
        workOffset = storedOffset;
    }

    /** G54 and G92 together. */
    Point workOffset() {
        return workOffset;
    }

    void shiftWorkOffset(Point offset) {
        workOffset = offset;
        untilOffset = 0;
    }

    void reset() {
        shiftWorkOffset(storedOffset);
        untilOverrides = 0;
    }

    String next() {
        if (dialect == Dialect.GRBL_0_9) {
            return "<%s,MPos:%s,WPos:%s>"
                    .formatted(
                            stateName().replaceFirst(":.", ""),
                            axes(steppers.position()),
                            axes(steppers.position().minus(workOffset)));
        }
        boolean machinePosition = ((int) settings.get(BoardSettings.REPORT_MASK) & 1) == 1;
        String position = machinePosition
                ? "MPos:" + axes(steppers.position())
                : "WPos:" + axes(steppers.position().minus(workOffset));
        long feed = Math.round(planner.speed() * 60 / mmPerUnit());
        String inputs = settings.inputsReadAsTriggered() ? "|Pn:XYZEHS" : "";
        String rates = dialect == Dialect.GRBL_PEN_SERVO ? "F:" + feed : "FS:" + feed + "," + Math.round(coil.power());
        return "<%s|%s|%s%s%s>".formatted(stateName(), position, rates, inputs, occasionalField());
    }

    /** The offset and the overrides each have a cadence. When both are due, the overrides wait one report. */
    private String occasionalField() {
        boolean resting = controller.state() == State.IDLE || controller.state() == State.ALARM;
        untilOffset--;
        untilOverrides = coil.takeSwitched() ? 0 : untilOverrides - 1;
        if (untilOffset <= 0) {
            untilOffset = resting ? 10 : 30;
            return "|WCO:" + axes(workOffset);
        }
        if (untilOverrides <= 0) {
            untilOverrides = resting ? 10 : 20;
            return "|Ov:100,100,100" + (coil.isEnabled() ? "|A:S" : "");
        }
        return "";
    }

    private String stateName() {
        return switch (controller.state()) {
            case IDLE -> "Idle";
            case RUN -> "Run";
            case JOG -> "Jog";
            case HOLD -> controller.isMoving() ? "Hold:1" : "Hold:0";
            case DOOR -> controller.isMoving() ? "Door:2" : "Door:0";
            case ALARM -> "Alarm";
        };
    }

    private String axes(Point point) {
        String format = settings.isOn(BoardSettings.REPORT_INCHES) ? "%.4f,%.4f,%.4f" : "%.3f,%.3f,%.3f";
        return String.format(
                Locale.ROOT, format, point.x() / mmPerUnit(), point.y() / mmPerUnit(), point.z() / mmPerUnit());
    }

    private double mmPerUnit() {
        return settings.isOn(BoardSettings.REPORT_INCHES) ? Point.MM_PER_INCH : 1;
    }
}
