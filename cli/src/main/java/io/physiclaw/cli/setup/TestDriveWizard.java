package io.physiclaw.cli.setup;

import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.TestMove;
import java.util.ArrayList;
import java.util.List;

/** Has the user watch a few small moves. Nothing senses them, so a "no" ends it with what to fix. */
public record TestDriveWizard(RigClient rig, Terminal terminal) {
    private record Question(String text, String remedy) {}

    private record Step(TestMove move, String announcement, List<Question> questions) {}

    private static final Question MOVED = new Question(
            "Did the carriage move?",
            "Check that the 12 V supply is on, and that each motor is plugged in and has its driver. A motor that"
                    + " only hums has the two middle wires of its plug crossed, or too little current.");
    private static final Question CAME_BACK = new Question(
            "Is it back where it began?",
            "It lost steps, or a pulley slips. Tighten the pulleys' screws and the belts, and see that the rails run"
                    + " freely. Then raise the motors' current, or lower the acceleration ($120 and $121).");
    private static final Question ALONG_RAIL = new Question(
            "Did it go along a rail, and not diagonally?",
            "On a CoreXY plotter, either one motor is not turning or the board is not set to CoreXY"
                    + " (`kinematics` in FluidNC's config.yaml, COREXY in GRBL's config.h). On any other, it must not be.");
    private static final Question ACROSS = new Question(
            "Did it go along the other rail?",
            "Both axes drive the same motor, or one motor stalls. Check that the motors are in the board's X and Y"
                    + " sockets, and that its configuration gives each axis its own pins.");
    private static final Question ROSE = new Question(
            "Did it spring back up at once?",
            "If it is still down, SWITCH THE 12 V SUPPLY OFF NOW: the coil burns within a minute. Its output is"
                    + " inverted or shorted, or it is wired to the supply. If it rose slowly, check its spring.");
    private static final Question HELD = new Question(
            "Did it stay down for about a second?",
            "The coil is too weak at the 75% that holds it. Check that the supply keeps 12 V under load, and that"
                    + " nothing stops the plunger early: it holds only near the end of its stroke.");
    private static final Question PRESSED = new Question(
            "Did it stay on the glass for about a second, and then rise?",
            "If a spring pulled a stepper back, keep the motors powered ($1=255 in GRBL, idle_ms: 255 in FluidNC). If a"
                    + " servo trembled, give it a 5 V supply of its own.");

    private static final List<Step> AXES = List.of(
            new Step(TestMove.X_OUT, "X will move 10 mm.", List.of(MOVED, ALONG_RAIL, wentTenMillimetres("$100"))),
            new Step(TestMove.X_BACK, "X will move back.", List.of(CAME_BACK)),
            new Step(TestMove.Y_OUT, "Y will move 10 mm.", List.of(MOVED, ACROSS, wentTenMillimetres("$101"))),
            new Step(TestMove.Y_BACK, "Y will move back.", List.of(CAME_BACK)));

    public void run() {
        terminal.say("");
        new DeviceChooser(HardwareKind.BOARD, rig, terminal).run();
        rig.withCarriage(() -> {
            terminal.say("""

                    The arm has no limit switches, and does not know where it is.
                      - Slide the carriage by hand to the middle of its travel.
                      - Take the phone out, or cover it with thick card: the tip will strike.
                      - Lay a ruler beside the tip. Which way each axis goes does not matter.""");
            AXES.forEach(this::take);
            boolean solenoid = findLift().getKind() == Lift.Kind.SOLENOID;
            if (solenoid) {
                ask(ROSE);
            }
            take(new Step(
                    TestMove.HOLD,
                    "The tip will press for a second.",
                    solenoid ? List.of(HELD, ROSE) : List.of(PRESSED)));
        });
        terminal.say("""

                The axes and the lift work. A new rig goes on with `physiclaw setup hardware`.
                A calibrated one has lost its position, and `physiclaw status` says how it gets it back.""");
    }

    private void take(Step step) {
        terminal.say("");
        MoveConsent.await(step.announcement(), terminal);
        rig.testDrive(step.move());
        step.questions().forEach(this::ask);
    }

    private Lift findLift() {
        terminal.say("");
        MoveConsent.await("The lift will be tried, and again after each answer until it is known.", terminal);
        List<Boolean> answers = new ArrayList<>();
        LiftQuestion next = rig.findLift(answers);
        while (!next.hasFound()) {
            answers.add(terminal.confirm(next.getText(), false));
            next = rig.findLift(answers);
        }
        terminal.say(next.getText());
        return next.getFound();
    }

    private void ask(Question question) {
        if (!terminal.confirm(question.text(), false)) {
            throw new Problem(question.remedy() + " Then run `physiclaw testdrive` again.");
        }
    }

    private static Question wentTenMillimetres(String setting) {
        return new Question(
                "Did it go 10 mm, give or take one?",
                "Multiply the axis's steps per millimetre (%s in GRBL, steps_per_mm in FluidNC's config.yaml) by 10"
                                .formatted(setting)
                        + " and divide by the millimetres that it went.");
    }
}
