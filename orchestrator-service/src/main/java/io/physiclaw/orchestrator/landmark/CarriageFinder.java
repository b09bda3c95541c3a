package io.physiclaw.orchestrator.landmark;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Vision;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import java.util.List;
import java.util.Optional;

/** Tells from a frame where the carriage is. */
public record CarriageFinder(Vision vision, Vantage vantage, CarriageMark mark) {
    private static final double LESSON_MM = 26;
    private static final double NEARBY_MM = 3;
    private static final double AROUND_THE_DISPLAY_MM = 40;
    private static final double HEAD_MM = 3;
    private static final double WATCHED_MM = 15;

    /** A search nearby cannot see a better fit further off, so it needs the most evidence. */
    private static final double UNMISTAKABLE = 0.6;

    private static final double CLEAR = 0.45;
    /** Enough to agree with the count of steps, but not to overrule it. */
    private static final double FAINT = 0.25;

    private static final double MOST_RIVAL_SHARE = 0.8;

    private record Found(PagePoint place, double score) {}

    /** From two frames with the tip at that point, over a white page and a black one. */
    public static Optional<StoredLook> learn(
            Vision vision, Vantage vantage, PagePoint tip, Frame onWhite, Frame onBlack) {
        return StoredLook.of(vision.learnCarriage(onWhite, onBlack, vantage.mesh(vantage.square(tip, LESSON_MM))));
    }

    /** Where a look that has no map yet appears. */
    public static Optional<PagePoint> spot(Vision vision, Vantage vantage, StoredLook look, Frame frame) {
        return Optional.of(anywhere(vision, vantage, look, 0, frame))
                .filter(found -> found.score >= CLEAR)
                .map(Found::place);
    }

    public Optional<ArmPoint> locate(Frame frame, ArmPoint expected) {
        Found nearby = near(expected, frame);
        return nearby.score >= UNMISTAKABLE ? Optional.of(placeOf(nearby)) : locateAnywhere(frame, expected);
    }

    /** Good enough to move by, and quicker for a carriage that is in its place but half out of the picture. */
    public Optional<ArmPoint> locateRoughly(Frame frame, ArmPoint expected) {
        return locateRoughly(frame, expected, expected);
    }

    /** @param likely where a faint match is believed */
    public Optional<ArmPoint> locateRoughly(Frame frame, ArmPoint expected, ArmPoint likely) {
        Found nearby = near(expected, frame);
        return nearby.score >= CLEAR && agrees(nearby, expected)
                ? Optional.of(placeOf(nearby))
                : locateAnywhere(frame, likely);
    }

    /** Standing above the glass, the carriage leaves the picture before the tip would. */
    public boolean inViewAt(ArmPoint place) {
        return vantage.camera().sees(vantage.square(mark.map().toPage(place), HEAD_MM));
    }

    /** The parts of the screen around a target that have boldly changed, as far as the carriage leaves them in sight. */
    public List<PageRect> changesAround(
            PagePoint target, PageRect screen, ArmPoint carriageAt, Vantage then, Frame before, Frame now) {
        PageRect area = vantage.square(mark.map().toPage(carriageAt), LESSON_MM);
        var surroundings = BoldComparison.Surroundings.newBuilder()
                .setCarriage(mark.look().message())
                .setScreen(Vantage.boxOf(screen, area))
                .setTargetX((target.x() - area.left()) / area.width())
                .setTargetY((target.y() - area.top()) / area.height())
                .setRadiusPx((int) (WATCHED_MM * Vantage.MESH_PX_PER_MM));
        var how = BoldComparison.newBuilder().setEarlierMesh(then.mesh(area)).setOnly(surroundings);
        return Vantage.regionsOf(vision.compareBoldly(before, now, vantage.mesh(area), how), area);
    }

    private Optional<ArmPoint> locateAnywhere(Frame frame, ArmPoint expected) {
        return Optional.of(anywhere(vision, vantage, mark.look(), mark.turnDegrees(), frame))
                .filter(found -> found.score >= (agrees(found, expected) ? FAINT : CLEAR))
                .map(this::placeOf);
    }

    private boolean agrees(Found found, ArmPoint expected) {
        return placeOf(found).distanceTo(expected) <= mark.toleranceMm();
    }

    private ArmPoint placeOf(Found found) {
        return mark.map().toArm(found.place);
    }

    private Found near(ArmPoint place, Frame frame) {
        PageRect area = vantage.square(mark.map().toPage(place), LESSON_MM / 2 + 2 * NEARBY_MM);
        return search(vision, vantage, searchFor(mark.look(), mark.turnDegrees(), NEARBY_MM), area, frame);
    }

    private static Found anywhere(Vision vision, Vantage vantage, StoredLook look, double turnDegrees, Frame frame) {
        return search(
                vision,
                vantage,
                searchFor(look, turnDegrees, Double.POSITIVE_INFINITY),
                vantage.displayGrownBy(AROUND_THE_DISPLAY_MM),
                frame);
    }

    private static LookSearch searchFor(StoredLook look, double turnDegrees, double withinMm) {
        return LookSearch.newBuilder()
                .setLook(look.message())
                .setTurnDegrees(turnDegrees)
                .setShiftPx(withinMm * Vantage.MESH_PX_PER_MM)
                .build();
    }

    private static Found search(Vision vision, Vantage vantage, LookSearch search, PageRect area, Frame frame) {
        LookMatch match = vision.findLook(frame, vantage.mesh(area), search);
        boolean unique = match.getRivalScore() <= MOST_RIVAL_SHARE * match.getScore();
        return new Found(vantage.shiftOf(match, area).of(area.centre()), unique ? match.getScore() : 0);
    }
}
