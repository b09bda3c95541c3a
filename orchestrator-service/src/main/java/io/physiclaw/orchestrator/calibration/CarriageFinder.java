package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.PlacedLook;
import io.physiclaw.orchestrator.rig.VisionClient;
import io.physiclaw.proto.vision.LookMatch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Tells from a frame where the carriage is. */
public record CarriageFinder(VisionClient vision, GlassProjection projection, CarriageModel model) {
    /** How far from the tip a part may appear, and still be learned. */
    static final double LOOK_REACH_MM = 52;

    private static final double NEARBY_MM = 3;
    private static final double OUTLINE_WITHIN_MM = 16;
    private static final double AROUND_THE_DISPLAY_MM = 45;

    /** A search nearby cannot see a better fit further off, so it needs the most evidence. */
    private static final double UNMISTAKABLE = 0.6;

    private static final double CLEAR = 0.45;
    /** Enough to agree with the count of steps, but not to overrule it. */
    private static final double FAINT = 0.25;

    private static final double MOST_RIVAL_SHARE = 0.8;

    /** Clutter, or a beam alone, fits about as well in many places. */
    private static final double UNRIVALLED_SHARE = 0.65;

    private static final double CLEAR_IF_UNRIVALLED = 0.35;

    private record Found(ArmPoint place, double score, double rivalScore) {
        boolean reaches(double leastScore) {
            return score >= leastScore && rivalScore <= MOST_RIVAL_SHARE * score;
        }

        /** Only a search of the whole picture has met every rival. */
        boolean isClearAnywhere() {
            return reaches(CLEAR) || (score >= CLEAR_IF_UNRIVALLED && rivalScore <= UNRIVALLED_SHARE * score);
        }
    }

    public Optional<ArmPoint> locate(Frame frame, ArmPoint expected) {
        Found nearby = near(expected, frame);
        return nearby.reaches(UNMISTAKABLE)
                ? Optional.of(nearby.place)
                : locateAnywhere(frame, expected).or(() -> locateOutline(frame, expected, outlinesNear(expected)));
    }

    /**
     * Good enough to move by, and quicker for a carriage that is in its place but half out of the picture.
     *
     * @param likely where a faint match is believed
     */
    public Optional<ArmPoint> locateRoughly(Frame frame, ArmPoint expected, ArmPoint likely) {
        if (model.edgesInViewAt(projection, model.map().toPage(expected)) == 0) {
            // Finding nothing is then the rule, twice for each touch, and must be quick.
            return locateAnywhere(frame, likely).or(() -> locateOutline(frame, likely, fullestOutlineNear(likely)));
        }
        Found nearby = near(expected, frame);
        return nearby.reaches(CLEAR) && agrees(nearby, expected)
                ? Optional.of(nearby.place)
                : locateAnywhere(frame, likely).or(() -> locateOutline(frame, likely, outlinesNear(likely)));
    }

    /** With no count of steps to go by. */
    public Optional<ArmPoint> locateUnaided(Frame frame) {
        return Optional.of(anywhere(frame)).filter(Found::isClearAnywhere).map(Found::place);
    }

    public double fitAt(Frame frame, ArmPoint place) {
        return near(place, frame).score;
    }

    private Found anywhere(Frame frame) {
        return search(
                model.views().all(),
                CarriageView::look,
                projection.displayGrownBy(AROUND_THE_DISPLAY_MM),
                Double.POSITIVE_INFINITY,
                frame);
    }

    private Optional<ArmPoint> locateAnywhere(Frame frame, ArmPoint expected) {
        return Optional.of(anywhere(frame))
                .filter(found -> found.isClearAnywhere() || (found.reaches(FAINT) && agrees(found, expected)))
                .map(Found::place);
    }

    private List<CarriageView> outlinesNear(ArmPoint place) {
        return model.views().withOutlineNearestTo(model.map().toPage(place));
    }

    private List<CarriageView> fullestOutlineNear(ArmPoint place) {
        return outlinesNear(place).stream()
                .max(Comparator.comparingInt(
                        view -> StoredTemplate.edgesOf(view.outline()).size()))
                .stream()
                .toList();
    }

    /** What the screen shows has outlines too, so it takes the most evidence for one to overrule the count. */
    private Optional<ArmPoint> locateOutline(Frame frame, ArmPoint expected, List<CarriageView> views) {
        PageRect area = projection.square(model.map().toPage(expected), LOOK_REACH_MM + NEARBY_MM);
        return views.stream()
                .map(view -> search(List.of(view), CarriageView::outline, area, OUTLINE_WITHIN_MM, frame))
                .filter(found -> found.reaches(agrees(found, expected) ? FAINT : UNMISTAKABLE))
                .map(Found::place)
                .findFirst();
    }

    private boolean agrees(Found found, ArmPoint expected) {
        return found.place.distanceTo(expected) <= model.toleranceMm();
    }

    private Found near(ArmPoint place, Frame frame) {
        PagePoint tip = model.map().toPage(place);
        return search(
                List.of(model.views().nearestTo(tip)),
                CarriageView::look,
                projection.square(tip, LOOK_REACH_MM + NEARBY_MM),
                NEARBY_MM,
                frame);
    }

    private Found search(
            List<CarriageView> views,
            Function<CarriageView, Optional<StoredTemplate>> kind,
            PageRect area,
            double withinMm,
            Frame frame) {
        List<PlacedLook> looks = views.stream()
                .flatMap(view ->
                        kind
                                .apply(view)
                                .map(look -> projection.placed(look.message(), view.tip(), area.centre()))
                                .stream())
                .toList();
        LookMatch match = looks.isEmpty()
                ? LookMatch.getDefaultInstance()
                : vision.findLook(frame, ofViews().mesh(area), looks, withinMm * GlassProjection.MESH_PX_PER_MM, 0);
        return new Found(
                model.map().toArm(projection.shiftOf(match, area).of(area.centre())),
                match.getScore(),
                match.getRivalScore());
    }

    private GlassProjection ofViews() {
        return new GlassProjection(
                projection.camera().after(model.toPage()), projection.display(), projection.pixelsPerMm());
    }
}
