package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import java.util.List;

/** How far each check tap of a calibration missed. */
public record CheckResult(double screenWidthMm, double screenHeightMm, List<Miss> misses) {
    /** The target is in fractions of the screen. */
    public record Miss(double x, double y, double rightMm, double downMm) {
        static Miss between(PagePoint target, PagePoint felt, Calibration calibration) {
            ScreenPoint place = calibration.display().fractionsOf(target);
            double distancePx = target.distanceTo(felt);
            double mmPerPixel = distancePx == 0 ? 0 : calibration.arm().millimetresBetween(target, felt) / distancePx;
            return new Miss(
                    place.x(), place.y(), (felt.x() - target.x()) * mmPerPixel, (felt.y() - target.y()) * mmPerPixel);
        }
    }
}
