package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Controller.State;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs one received line, be it G-code or a {@code $} command, and gives it its one reply. */
record Commands(
        Dialect dialect,
        BoardSettings settings,
        Processor processor,
        Controller controller,
        Interpreter interpreter,
        Transmitter out) {
    private static final Pattern IGNORED = Pattern.compile("\\([^)]*\\)?|;.*|[\\x00-\\x20]");
    private static final Pattern SETTING = Pattern.compile("\\$(\\d{1,3})=(" + Words.NUMBER + ")");
    private static final String JOG = "$J=";

    void run(String received) {
        String line = IGNORED.matcher(received).replaceAll("").toUpperCase(Locale.ROOT);
        try {
            checkLength(received, line);
            if (line.startsWith("$")) {
                runSystemCommand(line);
            } else if (!line.isEmpty()) {
                require(controller.state() != State.ALARM && controller.state() != State.JOG, Refusal.LOCKED);
                interpreter.execute(Words.parse(line));
            }
            processor.then(() -> out.println("ok"));
        } catch (Refusal refusal) {
            refuse(received, refusal.code());
        }
    }

    private void checkLength(String received, String line) throws Refusal {
        if (dialect.runsOnAvr()) {
            require(line.length() <= 79, Refusal.GRBL_LINE_TOO_LONG);
        } else {
            require(received.length() <= 127, Refusal.FLUIDNC_LINE_TOO_LONG);
        }
    }

    private void runSystemCommand(String line) throws Refusal {
        State state = controller.state();
        if (line.startsWith(JOG)) {
            require(state == State.IDLE || state == State.JOG, Refusal.NOT_IDLE);
            interpreter.jog(Words.parse(line.substring(JOG.length())));
        } else if (line.equals("$G")) {
            String modes = interpreter.modes().report();
            out.println(dialect == Dialect.GRBL_0_9 ? modes.replace("GC:", "").replace("]", ".]") : modes);
        } else if (dialect.isFluidNc() && line.equals("$/PWM/S0_WITH_DISABLE")) {
            out.println("$/PWM/s0_with_disable=" + (dialect != Dialect.FLUIDNC_WITHOUT_S0));
        } else if (dialect.isFluidNc() && line.equals("$/PWM/SPEED_MAP")) {
            out.println("0=0.00% " + Math.round(settings.get(BoardSettings.FULL_POWER)) + "=100.00%");
        } else if (line.equals("$X")) {
            require(!settings.wereSkipped(), Refusal.BAD_CONFIGURATION);
            require(!settings.inputsReadAsTriggered(), Refusal.CRITICAL_EVENT);
            if (state == State.ALARM) {
                controller.unlock();
                out.println(Wording.of(dialect).unlocked());
            }
        } else {
            require(state == State.IDLE || state == State.ALARM, Refusal.NOT_IDLE);
            runAtRest(line);
        }
    }

    private void runAtRest(String line) throws Refusal {
        switch (line) {
            case "$$" -> settings.listing().forEach(out::println);
            case "$I" -> Wording.of(dialect).buildInfo().forEach(out::println);
            case "$H" -> throw new Refusal(Refusal.HOMING_OFF);
            default -> {
                Matcher setting = SETTING.matcher(line);
                require(setting.matches(), dialect.runsOnAvr() ? Refusal.BAD_NUMBER : Refusal.UNKNOWN_COMMAND);
                settings.write(Integer.parseInt(setting.group(1)), Double.parseDouble(setting.group(2)));
            }
        }
    }

    private void refuse(String received, int code) {
        boolean explains = dialect.isFluidNc();
        if (explains && !received.startsWith("$") && code != Refusal.LOCKED) {
            out.println("[MSG:ERR: Bad GCode: " + received + "]");
        }
        out.println(Wording.error(dialect, code));
        if (explains) {
            String words = code == Refusal.LOCKED ? "GCode cannot be executed in lock or alarm state" : "Error " + code;
            out.println("[MSG:ERR: " + words + "]");
        }
    }

    private static void require(boolean condition, int code) throws Refusal {
        if (!condition) {
            throw new Refusal(code);
        }
    }
}
