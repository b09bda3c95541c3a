package io.physiclaw.simulator;

import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.mechanics.LiftKind;
import io.physiclaw.simulator.mechanics.LiftMotor;
import io.physiclaw.simulator.world.Dice;
import java.util.Optional;

/**
 * The plotter's lift and firmware.
 *
 * @param firmware empty for the seed's, or for the one that the lift needs
 */
public record Fittings(LiftKind lift, Optional<Dialect> firmware) {
    static final Fittings USUAL = new Fittings(LiftKind.SOLENOID, Optional.empty());

    Dialect dialect(Dialect ofSeed) {
        return firmware.orElse(lift == LiftKind.Z_SERVO ? Dialect.GRBL_PEN_SERVO : ofSeed);
    }

    Optional<LiftMotor> liftMotor(long seed) {
        return lift == LiftKind.SOLENOID ? Optional.empty() : Optional.of(LiftMotor.draw(lift, new Dice(seed, "lift")));
    }

    boolean liftsByZ() {
        return lift == LiftKind.Z_STEPPER || lift == LiftKind.Z_SERVO;
    }
}
