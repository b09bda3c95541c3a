package io.physiclaw.arm.grbl;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The answer to {@code ?}.
 *
 * @param state with its number, as in {@code Hold:0}
 * @param ofMachine whether x, y and z are the machine position or the work position, in the board's reporting unit
 * @param fields all that follows the position
 */
record Status(String state, boolean ofMachine, double x, double y, double z, int decimals, String fields)
        implements BoardReply {
    private static final String AXIS = "(-?\\d{1,9}\\.\\d{1,9})";
    private static final String AXES = AXIS + "," + AXIS + "(?:," + AXIS + ")?";
    /** Grbl 0.9 has commas where the others have bars. */
    private static final Pattern FORM =
            Pattern.compile("<(\\w+(?::\\d+)?)[|,]([MW])Pos:" + AXES + "(?:,[-.\\d]+)*((?:\\||,[A-Z]).*|)>");

    private static final Pattern OFFSET = Pattern.compile("\\|WCO:" + AXES);
    private static final Pattern POWER = Pattern.compile("\\|FS:[.\\d]+,(\\d{1,9})");
    private static final Pattern INPUTS = Pattern.compile("\\|Pn:([A-Z]+)");
    private static final double ROUNDING = 0.002;

    static Optional<Status> parse(String line) {
        Matcher form = FORM.matcher(line);
        if (!form.matches()) {
            return Optional.empty();
        }
        int decimals = form.group(3).length() - form.group(3).indexOf('.') - 1;
        return Optional.of(new Status(
                form.group(1),
                form.group(2).equals("M"),
                axis(form, 3),
                axis(form, 4),
                axis(form, 5),
                decimals,
                form.group(6)));
    }

    boolean isMoving() {
        return state.matches("Run|Jog|Hold:1|Door:[23]");
    }

    boolean isHeld() {
        return state.matches("(Hold|Door).*");
    }

    boolean isAlarm() {
        return state.startsWith("Alarm");
    }

    /** As after a restart. True also where the report does not tell. */
    boolean mayBeAtMachineZero() {
        if (ofMachine) {
            return x == 0 && y == 0 && z == 0;
        }
        Matcher offset = OFFSET.matcher(fields);
        return !offset.find()
                || Math.abs(x + axis(offset, 1)) + Math.abs(y + axis(offset, 2)) + Math.abs(z + axis(offset, 3))
                        < ROUNDING;
    }

    /** A letter for each switch that reads as triggered. */
    Optional<String> triggeredInputs() {
        return find(INPUTS);
    }

    /** The spindle output's S. Grbl 0.9 and builds without a variable spindle do not report it. */
    Optional<Double> power() {
        return find(POWER).map(Double::valueOf);
    }

    /** Only some reports tell. */
    boolean showsSpindleEnabled() {
        return fields.contains("|A:S") || fields.contains("|A:C");
    }

    private Optional<String> find(Pattern field) {
        return field.matcher(fields).results().map(found -> found.group(1)).findFirst();
    }

    private static double axis(Matcher axes, int group) {
        return axes.group(group) == null ? 0 : Double.parseDouble(axes.group(group));
    }
}
