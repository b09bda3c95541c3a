package io.physiclaw.simulator.firmware;

/** How the motors move the carriage: one to an axis, except that FluidNC has CoreXY. */
record Kinematics(Dialect dialect, BoardSettings settings) {
    Point nearestStep(Point place) {
        Point motors = toMotors(place);
        Point stepsPerMm = settings.perMotor(BoardSettings.STEPS_PER_MM);
        double first = Math.round(motors.x() * stepsPerMm.x()) / stepsPerMm.x();
        double second = Math.round(motors.y() * stepsPerMm.y()) / stepsPerMm.y();
        double z = Math.round(motors.z() * stepsPerMm.z()) / stepsPerMm.z();
        return isCoreXy() ? new Point((first + second) / 2, (first - second) / 2, z) : new Point(first, second, z);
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
        Point perMotor = settings.perMotor(setting);
        Point share = toMotors(direction);
        return Math.min(
                Math.min(perMotor.x() / Math.abs(share.x()), perMotor.y() / Math.abs(share.y())),
                perMotor.z() / Math.abs(share.z()));
    }

    private Point toMotors(Point place) {
        return isCoreXy() ? new Point(place.x() + place.y(), place.x() - place.y(), place.z()) : place;
    }

    private boolean isCoreXy() {
        return dialect.isFluidNc();
    }
}
