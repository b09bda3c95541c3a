package io.physiclaw.simulator.ui;

import io.physiclaw.simulator.world.Micros;
import java.util.function.DoubleUnaryOperator;

/** A motion that slows to a stop. */
record Coast(double distance, long duration, DoubleUnaryOperator shareCovered) {
    private static final double FASTEST = 8000;

    // UIScrollView keeps 0.998 of its speed each millisecond.
    private static final double IOS_SECONDS = -0.001 / Math.log(0.998);
    private static final double IOS_SLOWEST = 100;
    private static final double IOS_RESTING = 20;

    // Android's OverScroller, in dp.
    private static final double ANDROID_SLOWEST = 50;
    private static final double FRICTION = 0.015 * 9.80665 * 39.37 * 160 * 0.84;
    private static final double INFLEXION = 0.35;
    private static final double DECELERATION = Math.log(0.78) / Math.log(0.9);

    static Coast settling(double distance) {
        return new Coast(distance, distance == 0 ? 0 : 300 * Micros.MILLISECOND, time -> time * (2 - time));
    }

    static Coast afterFlick(double velocity, boolean ios) {
        double speed = Math.min(Math.abs(velocity), FASTEST);
        if (speed < (ios ? IOS_SLOWEST : ANDROID_SLOWEST)) {
            return settling(0);
        }
        if (ios) {
            double decay = Math.log(speed / IOS_RESTING);
            return new Coast(
                    Math.copySign((speed - IOS_RESTING) * IOS_SECONDS, velocity),
                    (long) (decay * IOS_SECONDS * Micros.SECOND),
                    time -> Math.expm1(-decay * time) / Math.expm1(-decay));
        }
        double seconds = Math.pow(INFLEXION * speed / FRICTION, 1 / (DECELERATION - 1));
        return new Coast(
                Math.copySign(INFLEXION * speed * seconds, velocity),
                (long) (seconds * Micros.SECOND),
                time -> 1 - Math.pow(1 - time, 1 / INFLEXION));
    }

    Coast over(double newDistance) {
        return duration == 0 ? settling(newDistance) : new Coast(newDistance, duration, shareCovered);
    }

    double coveredAfter(long micros) {
        return micros >= duration ? distance : distance * shareCovered.applyAsDouble((double) micros / duration);
    }
}
