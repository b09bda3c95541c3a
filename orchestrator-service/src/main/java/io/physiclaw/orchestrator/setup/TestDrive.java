package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.rig.ArmClient;
import io.physiclaw.orchestrator.rig.TipContact;
import io.physiclaw.orchestrator.rig.TravelArea;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.TestMove;
import java.util.List;

/** Small moves from wherever the carriage is, which need no calibration and leave the position unknown. */
record TestDrive(ArmClient arm) {
    private static final ArmPoint START = new ArmPoint(0, 0);
    private static final double STEP_MM = 10;
    private static final double FINE_STEP_MM = 2;
    private static final int HOLD_MS = 1000;

    void make(TestMove move, boolean fine) {
        double stepMm = fine ? FINE_STEP_MM : STEP_MM;
        switch (move) {
            case X_OUT -> stroke(stepMm, 0, TipContact.NONE);
            case X_BACK -> stroke(-stepMm, 0, TipContact.NONE);
            case Y_OUT -> stroke(0, stepMm, TipContact.NONE);
            case Y_BACK -> stroke(0, -stepMm, TipContact.NONE);
            case STRIKE -> stroke(0, 0, TipContact.TAP);
            case HOLD -> stroke(0, 0, TipContact.press(HOLD_MS));
            case TEST_MOVE_UNSPECIFIED, UNRECOGNIZED ->
                throw new Problem("This server does not know that move. Run the same release at both ends.");
        }
    }

    LiftQuestion findLift(List<Boolean> answers) {
        ArmStatus status = arm.awaitBoard();
        ArmClient.epochOf(status);
        LiftSearch.Step step = LiftSearch.after(answers, status.getFullPower());
        if (step instanceof LiftSearch.Ask ask) {
            ask.move().ifPresent(this::show);
            return LiftQuestion.newBuilder().setText(ask.question()).build();
        }
        if (step instanceof LiftSearch.Found found) {
            arm.useLift(found.lift());
            return LiftQuestion.newBuilder()
                    .setText(found.description())
                    .setFound(found.lift())
                    .build();
        }
        arm.useLift(LiftSearch.SOLENOID);
        throw new Problem(((LiftSearch.NoLift) step).remedy());
    }

    private void show(Lift lift) {
        arm.useLift(lift);
        if (lift.equals(LiftSearch.SOLENOID)) {
            make(TestMove.STRIKE, false);
        }
    }

    private void stroke(double xMm, double yMm, TipContact contact) {
        String epoch = ArmClient.epochOf(arm.awaitBoard());
        ArmPoint end = START.plus(xMm, yMm);
        arm.anchor(epoch, START, new TravelArea(List.of(START, end), 0));
        arm.stroke(epoch, List.of(end), contact);
    }
}
