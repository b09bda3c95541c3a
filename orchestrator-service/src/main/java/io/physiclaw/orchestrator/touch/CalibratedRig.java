package io.physiclaw.orchestrator.touch;

import com.google.common.primitives.Doubles;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.rig.ArmClient;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.RigMeters;
import io.physiclaw.orchestrator.rig.VisionClient;
import java.util.function.Function;

/** The rig together with its calibration and the carriage's position. */
public record CalibratedRig(
        Rig hardware,
        CalibrationStore calibrations,
        PositionTrust position,
        Function<Calibration, RigLocator> locators) {
    public CalibratedRig(Rig hardware, CalibrationStore calibrations, PositionTrust position) {
        this(hardware, calibrations, position, maps -> new LandmarkLocator(hardware.vision(), maps));
    }

    /** It changes during a call that follows a nudge. */
    public Calibration calibration() {
        return calibrations.require();
    }

    public ArmClient arm() {
        return hardware.arm();
    }

    public VisionClient vision() {
        return hardware.vision();
    }

    public RigMeters meters() {
        return hardware.meters();
    }

    public FrameReader openFrames() {
        return hardware.feed().open(calibration().camera().frame());
    }

    /** For a routine look at an idle phone. */
    public FrameReader openFramesBriefly() {
        return hardware.feed().openBriefly(calibration().camera().frame());
    }

    public RigLocator locator() {
        return locators.apply(calibration());
    }

    /** The height between these two, in fractions of the screen, that the carriage reaches soonest. */
    public double nearestHeight(double highest, double lowest) {
        Calibration maps = calibration();
        PagePoint tip = maps.arm().toPage(position.place().orElse(maps.park()));
        return Doubles.constrainToRange(maps.display().fractionsOf(tip).y(), highest, lowest);
    }

    StrokeRunner strokes() {
        return new StrokeRunner(arm(), position);
    }
}
