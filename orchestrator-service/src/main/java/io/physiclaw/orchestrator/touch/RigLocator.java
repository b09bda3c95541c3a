package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.calibration.HiddenArea;
import io.physiclaw.orchestrator.calibration.PhoneFinder;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import java.util.List;
import java.util.Optional;

/** Finds the carriage and the phone in frames, by one calibration's maps. Tests replace it with an exact one. */
public interface RigLocator {
    /** If not, the rig goes by its count of steps, and nothing else may be asked about the carriage. */
    boolean recognisesCarriage();

    Optional<ArmPoint> locate(Frame frame, ArmPoint expected);

    /**
     * Good enough to move by.
     *
     * @param likely where a faint match is believed
     */
    Optional<ArmPoint> locateRoughly(Frame frame, ArmPoint expected, ArmPoint likely);

    /** For a carriage that may be anywhere, or moving. */
    Optional<ArmPoint> locateUnaided(Frame frame);

    /** How well the carriage's look fits the frame at that place, from 0 to 1. */
    double fitAt(Frame frame, ArmPoint place);

    boolean inViewAt(ArmPoint place);

    /** What the machine may hide anywhere on a straight move. */
    HiddenArea hiddenBetween(ArmPoint from, ArmPoint to);

    /** A smaller miss may be the camera's own. */
    double toleranceMm();

    /** The parts of the screen around a target that have boldly changed, as far as they are in sight. */
    List<PageRect> changesAround(PagePoint target, HiddenArea hidden, GlassProjection then, Frame before, Frame now);

    /** The same within an area. */
    List<PageRect> changesIn(PageRect area, HiddenArea hidden, GlassProjection then, Frame before, Frame now);

    /** Empty if the camera cannot tell the phone from its bed. */
    Optional<PhoneFinder> phone();
}
