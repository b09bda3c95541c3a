package io.physiclaw.arm.grbl;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line from the board. */
sealed interface Reply {
    Pattern CODED = Pattern.compile("(error|ALARM): ?(\\d{1,4}|[A-Z][ -~]{1,80})");

    record Ok() implements Reply {}

    /** @param code a number, or the words that Grbl 0.9 has instead */
    record Refused(String code) implements Reply {}

    record Alarm(String code) implements Reply {}

    /** The board has been reset, and takes input again. */
    record Banner(String text) implements Reply {}

    /** An ESP32 has begun to boot. It may not end with a banner that we know, since owners can change that. */
    record Booting() implements Reply {}

    /**
     * @param state with its number, as in {@code Hold:0}
     * @param x machine or work position, in the board's reporting unit
     * @param fields all that follows the position
     */
    record Status(String state, double x, double y, int decimals, String fields) implements Reply {
        private static final String AXIS = "(-?\\d{1,9}\\.(\\d{1,9}))";
        /** Grbl 0.9 has commas where the others have bars. */
        private static final Pattern FORM = Pattern.compile(
                "<(\\w+(?::\\d+)?)[|,][MW]Pos:" + AXIS + "," + AXIS + "(?:,[-.\\d]+)*((?:\\||,[A-Z]).*|)>");

        private static final Pattern INPUTS = Pattern.compile("\\|Pn:([A-Z]+)");
        private static final Pattern POWERED = Pattern.compile("\\|FS:[.\\d]+,[0.]*[1-9]|\\|A:[SC]");

        boolean isMoving() {
            return state.matches("Run|Jog|Hold:1|Door:[23]");
        }

        boolean isHeld() {
            return state.matches("(Hold|Door).*");
        }

        boolean isAlarm() {
            return state.startsWith("Alarm");
        }

        /** A letter for each switch that reads as triggered. */
        Optional<String> triggeredInputs() {
            return INPUTS.matcher(fields).results().map(found -> found.group(1)).findFirst();
        }

        boolean reportsPower() {
            return fields.contains("|FS:");
        }

        boolean isPowered() {
            return POWERED.matcher(fields).find();
        }
    }

    record Text(String text) implements Reply {}

    static Reply parse(String line) {
        if (line.equals("ok")) {
            return new Ok();
        }
        if (line.startsWith("Grbl")) {
            return new Banner(line);
        }
        if (line.equals("[MSG:RST]") || line.startsWith("rst:0x")) {
            return new Booting();
        }
        Matcher coded = CODED.matcher(line);
        if (coded.matches()) {
            String code = coded.group(2);
            return coded.group(1).equals("error") ? new Refused(code) : new Alarm(code);
        }
        Matcher status = Status.FORM.matcher(line);
        if (status.matches()) {
            return new Status(
                    status.group(1),
                    Double.parseDouble(status.group(2)),
                    Double.parseDouble(status.group(4)),
                    status.group(3).length(),
                    status.group(6));
        }
        return new Text(line);
    }
}
