package io.physiclaw.orchestrator.landmark;

import static com.google.common.base.Preconditions.checkArgument;

import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.Shift;

/**
 * How the camera knows the carriage.
 *
 * @param map from where its look appears in the plane of the glass to where the arm then is
 * @param turnDegrees how far the look has turned on the page since it was learned
 * @param errorMm the worst miss at the places where it was proved
 */
public record CarriageMark(StoredLook look, ArmMap map, double turnDegrees, double errorMm) {
    public static final double WORST_ERROR_MM = 0.5;

    public CarriageMark {
        checkArgument(errorMm >= 0 && errorMm <= WORST_ERROR_MM, "the carriage's map is too rough");
    }

    /** A smaller miss may be the camera's own, and must not overrule the count of steps. */
    public double toleranceMm() {
        return Math.max(WORST_ERROR_MM, 1.5 * errorMm);
    }

    public CarriageMark afterPhoneMoved(Shift shift) {
        return new CarriageMark(look, map.after(shift), turnDegrees - shift.degrees(), errorMm);
    }

    public CarriageMark less(ArmPoint error) {
        return new CarriageMark(look, map.less(error), turnDegrees, errorMm);
    }
}
