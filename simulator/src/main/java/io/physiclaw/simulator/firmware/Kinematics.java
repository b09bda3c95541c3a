package io.physiclaw.simulator.firmware;

/** How the two motors move the carriage: one to an axis under GRBL, and CoreXY under FluidNC. */
record Kinematics(Dialect dialect, BoardSettings settings) {
    Point nearestStep(Point place) {
        Point motors = toMotors(place);
        Point stepsPerMm = settings.pair(BoardSettings.STEPS_PER_MM);
        double first = Math.round(motors.x() * stepsPerMm.x()) / stepsPerMm.x();
        double second = Math.round(motors.y() * stepsPerMm.y()) / stepsPerMm.y();
        return isCoreXy() ? new Point((first + second) / 2, (first - second) / 2) : new Point(first, second);
    }

    /** In mm/s, along a unit vector. */
    double topSpeed(Point direction) {
        return limit(BoardSettings.MM_PER_MINUTE, direction) / 60;
    }

    /** In mm/s², along a unit vector. */
    double acceleration(Point direction) {
        return limit(BoardSettings.ACCELERATION, direction);
    }

    private double limit(int setting, Point direction) {
        Point perMotor = settings.pair(setting);
        Point share = toMotors(direction);
        return Math.min(perMotor.x() / Math.abs(share.x()), perMotor.y() / Math.abs(share.y()));
    }

    private Point toMotors(Point place) {
        return isCoreXy() ? new Point(place.x() + place.y(), place.x() - place.y()) : place;
    }

    private boolean isCoreXy() {
        return dialect.isFluidNc();
    }
}
