package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.PlacedLook;
import io.physiclaw.orchestrator.rig.VisionClient;
import io.physiclaw.proto.vision.LookMatch;
import java.util.List;
import java.util.Optional;

/** Tells from a frame how the phone lies, by the edges of its body, whatever its screen shows. */
public record PhoneFinder(VisionClient vision, GlassProjection projection, StoredTemplate look) {
    private static final double BODY_MM = 5;
    private static final double NEARBY_MM = 2.5;
    private static final double NEARBY_DEGREES = 0.4;
    private static final double FARTHEST_MM = 8;
    private static final double FARTHEST_DEGREES = 3;
    private static final double UNNOTICED_MM = 0.3;

    /** The long sides alone score a half, however far the phone has slid along them. */
    private static final double UNMISTAKABLE = 0.6;

    private static final double CLEAR = 0.4;
    /** The lit display alone, in a dark room. Enough to show that the phone has stayed, but not to follow it. */
    private static final double FAINT = 0.15;

    private static final double MOST_RIVAL_SHARE = 0.87;

    /** @param unique no other place fits nearly as well */
    private record Found(Shift shift, double score, boolean unique) {}

    /** From two frames of a lit page, with the carriage in different places. */
    public static Optional<StoredTemplate> learn(
            VisionClient vision, GlassProjection projection, Frame one, Frame other) {
        PageRect area = projection.displayGrownBy(BODY_MM);
        return StoredTemplate.of(
                vision.learnPhone(one, other, projection.mesh(area), area.fractionsOf(projection.display())));
    }

    /** Where the phone's points now appear, or empty if it is not to be seen near its place. */
    public Optional<Shift> locate(Frame frame) {
        return Optional.of(bestFit(frame))
                .filter(found -> found.unique && found.score >= (isNegligible(found.shift) ? FAINT : CLEAR))
                .map(Found::shift);
    }

    /**
     * The machine may hide both ends of the phone, which then fits as well anywhere along itself. Its sides must still
     * be in their places, and no slide along them may fit clearly better than none.
     */
    public boolean isInPlace(Frame frame) {
        Found best = bestFit(frame);
        Shift shift = best.shift;
        if (best.unique || isNegligible(shift)) {
            return isUnmoved(best);
        }
        if (!isNegligible(new Shift(shift.about(), shift.degrees(), shift.acrossPx(), 0))) {
            return false;
        }
        Found unmoved = search(frame, areaFor(FARTHEST_MM), 0, 0);
        return isUnmoved(unmoved) && unmoved.score >= MOST_RIVAL_SHARE * best.score;
    }

    public boolean isNegligible(Shift shift) {
        return shift.reachPxOver(projection.display()) <= UNNOTICED_MM * projection.pixelsPerMm();
    }

    private boolean isUnmoved(Found found) {
        return found.score >= FAINT && isNegligible(found.shift);
    }

    private Found bestFit(Frame frame) {
        Found nearby = search(frame, areaFor(NEARBY_MM), NEARBY_MM, NEARBY_DEGREES);
        return nearby.unique && nearby.score >= UNMISTAKABLE && isNegligible(nearby.shift)
                ? nearby
                : search(frame, areaFor(FARTHEST_MM), FARTHEST_MM, FARTHEST_DEGREES);
    }

    private PageRect areaFor(double withinMm) {
        return projection.displayGrownBy(BODY_MM + 1.5 * withinMm);
    }

    private Found search(Frame frame, PageRect area, double withinMm, double withinDegrees) {
        PlacedLook placed = projection.placed(look.message(), area.centre(), area.centre());
        LookMatch match = vision.findLook(
                frame,
                projection.mesh(area),
                List.of(placed),
                withinMm * GlassProjection.MESH_PX_PER_MM,
                withinDegrees);
        return new Found(
                projection.shiftOf(match, area),
                match.getScore(),
                match.getRivalScore() <= MOST_RIVAL_SHARE * match.getScore());
    }
}
