package io.physiclaw.simulator.firmware;

/** The state that status reports name, and the holds, stops and alarms that change it. */
final class Controller {
    enum State {
        IDLE,
        RUN,
        JOG,
        HOLD,
        DOOR,
        ALARM
    }

    private final Planner planner;
    private final Steppers steppers;
    private final Coil coil;
    private final Transmitter out;

    private State state = State.IDLE;
    private Point destination = Point.ZERO;
    private boolean moving;
    private boolean jogCancelled;
    private boolean coilStopWanted;
    private double suspendedPower;
    private double runOnPower;

    Controller(Planner planner, Steppers steppers, Coil coil, Transmitter out) {
        this.planner = planner;
        this.steppers = steppers;
        this.coil = coil;
        this.out = out;
    }

    State state() {
        return state;
    }

    /** True from the start of a run until {@link #noticeRest} after it. */
    boolean isMoving() {
        return moving;
    }

    boolean isSuspended() {
        return state == State.HOLD || state == State.DOOR || jogCancelled;
    }

    /** Where the queued moves end. */
    Point destination() {
        return destination;
    }

    void queue(Point target, double mmPerSecond, Runnable atStart) {
        destination = target;
        planner.add(target, mmPerSecond, atStart);
    }

    void startMoves() {
        start(State.RUN);
    }

    void startJog() {
        start(State.JOG);
    }

    /** True once nothing is left to run. */
    boolean finishMoves() {
        startMoves();
        return !moving;
    }

    boolean makeRoom() {
        if (planner.isFull()) {
            startMoves();
        }
        return !planner.isFull();
    }

    void noticeRest() {
        if (moving && !steppers.isRunning()) {
            moving = false;
            if (jogCancelled) {
                dropMoves();
            }
            if (state == State.RUN || state == State.JOG) {
                state = State.IDLE;
            }
        }
        if (!moving && (state == State.DOOR || coilStopWanted) && coil.power() > 0) {
            suspendedPower = coil.power();
            coil.set(0);
        }
    }

    void hold() {
        if (state == State.JOG) {
            cancelJog();
        } else if (state == State.IDLE || state == State.RUN) {
            state = State.HOLD;
            steppers.brake();
        }
    }

    void openDoor(String message) {
        if (state != State.ALARM && state != State.DOOR) {
            out.println(message);
            cancelJog();
            state = State.DOOR;
            steppers.brake();
        }
    }

    void resume() {
        if (isSuspended() && !moving) {
            restoreCoil();
            state = State.IDLE;
        }
    }

    void cancelJog() {
        if (state == State.JOG) {
            jogCancelled = true;
            steppers.brake();
        }
    }

    void toggleCoilInHold() {
        if (coilStopWanted) {
            restoreCoil();
        } else {
            coilStopWanted = state == State.HOLD;
        }
    }

    /** FluidNC's reset in motion: the coil is cut, but the steppers run on, and each slice sets its power again. */
    void runOn() {
        runOnPower = coil.power();
        coil.set(0);
        steppers.runOn();
    }

    void noticeSlice() {
        if (runOnPower > 0 && steppers.isRunning()) {
            coil.drivePin(runOnPower);
        }
    }

    /** Cuts the coil and stops the motors dead. */
    void kill() {
        runOnPower = 0;
        coil.set(0);
        dropMoves();
        moving = false;
        coilStopWanted = false;
        suspendedPower = 0;
        if (state != State.ALARM) {
            state = State.IDLE;
        }
    }

    void lock() {
        state = State.ALARM;
    }

    void unlock() {
        state = State.IDLE;
    }

    void forgetPosition() {
        steppers.forgetPosition();
        destination = Point.ZERO;
    }

    private void start(State running) {
        if (state == State.IDLE && !planner.isEmpty()) {
            state = running;
            moving = true;
            steppers.start();
        }
    }

    private void dropMoves() {
        steppers.halt();
        destination = steppers.position();
        jogCancelled = false;
    }

    private void restoreCoil() {
        if (suspendedPower > 0) {
            out.println("[MSG:Restoring spindle]");
            coil.set(suspendedPower);
        }
        suspendedPower = 0;
        coilStopWanted = false;
    }
}
