package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Controller.State;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Serves realtime commands and lines in turn, and takes the board through boots, resets and alarms. */
final class MainLoop {
    private static final char RESET = 0x18;
    private static final long PARSING_MICROS = 250;
    private static final long ALARM_PAUSE_MICROS = 500_000;
    private static final long CHATTER_GAP_MICROS = 120_000;
    private static final Point OLD_OFFSET = new Point(-37.5, 112.25);

    private enum Phase {
        OFF,
        /** Input is thrown away until the banner. */
        STARTING,
        SERVING,
        /** FluidNC goes on taking input during a soft reset. */
        RESETTING,
        /** After a hard limit, only a reset is heard, and only once the alarm has been announced. */
        HALTED
    }

    private final Dialect dialect;
    private final BoardSettings settings;
    private final Transmitter out;
    private final Consumer<String> onLine;
    private final Processor processor;
    private final Inbox inbox;
    private final Steppers steppers;
    private final Controller controller;
    private final StatusReports reports;
    private final Interpreter interpreter;
    private final Commands commands;
    private final Set<Realtime> pending = EnumSet.noneOf(Realtime.class);
    private Phase phase = Phase.SERVING;
    private int bannersOwed;
    private boolean chatty;

    MainLoop(
            Dialect dialect,
            Flaws flaws,
            BoardSettings settings,
            Timeline timeline,
            Machine machine,
            Transmitter out,
            Consumer<String> onLine) {
        this.dialect = dialect;
        this.settings = settings;
        this.out = out;
        this.onLine = onLine;
        var kinematics = new Kinematics(dialect, settings);
        var planner = new Planner(kinematics);
        var coil =
                new Coil(timeline, settings, dialect == Dialect.GRBL_PEN_SERVO ? (duty, at) -> {} : machine::driveCoil);
        processor = new Processor(timeline, this::run);
        inbox = new Inbox(dialect, out);
        steppers = new Steppers(timeline, planner, kinematics, machine, this::afterSlice);
        controller = new Controller(planner, steppers, coil, out);
        reports = new StatusReports(
                dialect,
                settings,
                controller,
                steppers,
                planner,
                coil,
                flaws.keepsOldOffset() ? OLD_OFFSET : Point.ZERO);
        interpreter = new Interpreter(dialect, settings, processor, controller, coil, reports);
        commands = new Commands(dialect, settings, processor, controller, interpreter, out);
    }

    boolean isPowered() {
        return phase != Phase.OFF;
    }

    void setChatty(boolean chatty) {
        this.chatty = chatty;
    }

    void useTelnet(boolean telnet) {
        inbox.useTelnet(telnet);
    }

    void receive(char received) {
        Optional<Realtime> command =
                Realtime.of(received).filter(any -> received < 0x80 || dialect != Dialect.GRBL_0_9);
        boolean awaitsReset = phase == Phase.HALTED && !processor.hasWork();
        boolean listens = phase == Phase.SERVING || phase == Phase.RESETTING;
        if (received == RESET && phase == Phase.RESETTING) {
            bannersOwed++;
        } else if (received == RESET && (listens || awaitsReset)) {
            softReset();
        } else if (listens && received == '?' && dialect.isFluidNc()) {
            obey(Realtime.STATUS);
        } else if (phase == Phase.SERVING && command.isPresent()) {
            pending.add(command.get());
        } else if (listens && command.isEmpty() && (received < 0x80 || dialect == Dialect.GRBL_0_9)) {
            inbox.offer(received);
        }
        run();
    }

    void powerOff() {
        abort(Phase.OFF);
    }

    void boot(long bootloaderMicros) {
        abort(Phase.STARTING);
        inbox.reboot();
        controller.forgetPosition();
        controller.unlock();
        if (settings.isOn(BoardSettings.HOMING) || settings.wereSkipped() || settings.inputsReadAsTriggered()) {
            controller.lock();
        }
        processor.thenStall(bootloaderMicros);
        for (String line : Wording.of(dialect).bootChatter()) {
            processor.then(() -> out.println(line));
            processor.thenStall(CHATTER_GAP_MICROS);
        }
        thenGreet();
        run();
    }

    void hitLimit() {
        if (phase == Phase.SERVING) {
            abort(Phase.HALTED);
            thenAlarm(1);
            processor.then(() -> out.println("[MSG:Reset to continue]"));
            run();
        }
    }

    private void softReset() {
        boolean losesPosition = controller.isMoving();
        boolean cutsLineShort = processor.hasWork();
        inbox.softReset();
        if (losesPosition && dialect.isFluidNc()) {
            interrupt(Phase.RESETTING);
            controller.runOn();
            out.println("[MSG:INFO: ALARM: Abort Cycle]");
        } else {
            abort(dialect.isFluidNc() ? Phase.RESETTING : Phase.STARTING);
        }
        if (losesPosition) {
            processor.thenStall(motorLockMicros());
            thenAlarm(3);
            processor.then(controller::kill);
        }
        if (cutsLineShort && !dialect.isFluidNc()) {
            processor.then(() -> out.println("ok"));
        }
        thenGreet();
    }

    private void abort(Phase next) {
        interrupt(next);
        controller.kill();
    }

    private void interrupt(Phase next) {
        phase = next;
        bannersOwed = 1;
        processor.abandonWork();
        pending.clear();
    }

    private void thenAlarm(int code) {
        controller.lock();
        processor.then(() -> out.println(Wording.alarm(dialect, code)));
        processor.thenStall(ALARM_PAUSE_MICROS);
    }

    private void thenGreet() {
        processor.thenStall(motorLockMicros());
        processor.then(() -> {
            interpreter.reset();
            reports.reset();
            for (; bannersOwed > 0; bannersOwed--) {
                out.println("");
                out.println(Wording.of(dialect).banner());
            }
            if (controller.state() == State.ALARM) {
                Wording.of(dialect).unlockHint().forEach(out::println);
            }
            phase = Phase.SERVING;
        });
    }

    private void afterSlice() {
        controller.noticeSlice();
        if (!steppers.isRunning()) {
            processor.stall(motorLockMicros());
        }
        run();
    }

    /** GRBL does nothing else while it waits to release the motors; at 255 it never releases them. */
    private long motorLockMicros() {
        long ms = (long) settings.get(BoardSettings.MOTOR_LOCK_MS);
        return dialect.runsOnAvr() && ms != 255 ? ms * 1000 : 0;
    }

    private void run() {
        boolean progressed = true;
        while (progressed && !processor.isStalled()) {
            progressed = phase == Phase.SERVING ? serve() : processor.hasWork() && processor.step();
        }
    }

    private boolean serve() {
        pending.forEach(this::obey);
        pending.clear();
        controller.noticeRest();
        if (controller.isSuspended()) {
            return false;
        }
        if (processor.hasWork()) {
            return processor.step();
        }
        Optional<String> line = inbox.nextLine();
        line.ifPresentOrElse(this::begin, controller::startMoves);
        return line.isPresent();
    }

    private void begin(String line) {
        onLine.accept(line);
        if (chatty) {
            out.println("[MSG:INFO: Heap: 104532]");
            out.println(reports.next());
        }
        if (dialect.isFluidNc()) {
            // A reset is an event to it, which waits until the line has run or blocks.
            commands.run(line);
            processor.thenStall(PARSING_MICROS);
        } else {
            processor.stall(PARSING_MICROS);
            processor.then(() -> commands.run(line));
        }
    }

    private void obey(Realtime command) {
        switch (command) {
            case STATUS -> out.println(reports.next());
            case DOOR -> controller.openDoor(Wording.doorAjar(dialect));
            case HOLD -> controller.hold();
            case CANCEL_JOG -> controller.cancelJog();
            case RESUME -> controller.resume();
            case TOGGLE_COIL -> controller.toggleCoilInHold();
        }
    }
}
