package io.physiclaw.orchestrator.phone;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.function.Predicate;

/**
 * Where the screen differs between two frames, and which of that counts as a change.
 *
 * @param comparable false if the light, the focus or the camera's place left vision-service unable to say
 * @param fraction of the screen's pixels, whether they count or not
 */
public record ScreenChange(boolean comparable, List<ScreenBox> regions, double fraction) {
    public static final ScreenChange NONE = new ScreenChange(true, List.of(), 0);

    /** For frames that were not read. */
    public static final ScreenBox BELOW_USUAL_STATUS_BAR = new ScreenBox(0, PhoneProfile.STATUS_BAR_SHARE, 1, 1);

    /** A blinking cursor or a small spinner does not keep a screen from counting as still. */
    private static final double RESTLESS_FRACTION = 0.002;

    /** A cursor is as tall as a line, and these are lines of about 12 and 55 points. */
    private static final double SHORTEST_CURSOR = 0.017;

    private static final double TALLEST_CURSOR = 0.08;
    /** It is at most a sixth as wide as it is tall, on a screen about twice as tall as it is wide. */
    private static final double CURSOR_WIDTH_PER_HEIGHT = 0.36;
    /** By this much the lens widens a mark. */
    private static final double BLUR = 0.008;

    /** Half a fingertip, since a tiny box still stands for the control around it. */
    private static final double TOUCH_REACH_ACROSS = 0.03;

    private static final double TOUCH_REACH_DOWN = 0.015;

    /** A video's changes come and go over its whole area, while a popup's reach well beyond it. */
    private static final double MOVING_AREA_GROWTH = 2;

    /** A cursor or a ticking digit is smaller than this. What covers a target shows on several sides of the carriage. */
    private static final double SMALLEST_SPREAD_MM = 12;

    public static ScreenChange of(Change change) {
        return new ScreenChange(
                change.getComparable(),
                change.getRegionsList().stream().map(ScreenBox::of).toList(),
                change.getChangedFraction());
    }

    /** Whether changes around a carriage, which hides the target itself, could be of something that covers it. */
    public static boolean isWidespread(List<PageRect> changes, double pixelsPerMm) {
        List<PagePoint> corners =
                changes.stream().flatMap(change -> change.corners().stream()).toList();
        double spreadPx = SMALLEST_SPREAD_MM * pixelsPerMm;
        return corners.stream().anyMatch(one -> corners.stream().anyMatch(other -> one.distanceTo(other) >= spreadPx));
    }

    public boolean isNone() {
        return comparable && regions.isEmpty();
    }

    public boolean isAtRest() {
        return comparable && fraction < RESTLESS_FRACTION;
    }

    public List<ScreenBox> cursors() {
        return only(ScreenChange::isCursor).regions;
    }

    public ScreenChange withoutCursors() {
        return only(region -> !isCursor(region));
    }

    /** On a page that is zoomed out, a cursor is as small as a stroke of a digit. That is a change, but no motion. */
    public ScreenChange withoutCursorsOfAnySize() {
        return only(region -> !isCursor(region) && (region.width() > BLUR || region.height() > SHORTEST_CURSOR));
    }

    /** Without what lies in the status bar of a view of either frame. */
    public ScreenChange withoutClock(View view) {
        if (!view.hasScreen()) {
            return withoutClock();
        }
        ScreenBox bar = ScreenBox.of(view.getScreen().getStatusBar());
        var blurred = new ScreenBox(bar.left() - BLUR, bar.top() - BLUR, bar.right() + BLUR, bar.bottom() + BLUR / 2);
        return only(region -> !blurred.union(region).equals(blurred));
    }

    /** For frames that were not read. */
    public ScreenChange withoutClock() {
        return only(region -> region.bottom() > BELOW_USUAL_STATUS_BAR.top());
    }

    /** What matters to a target that was chosen in the earlier frame, while some parts of that were moving. */
    public ScreenChange under(ScreenBox target, List<ScreenBox> wasMoving) {
        ScreenBox touched = target.union(ScreenBox.at(target.centre()).grownBy(TOUCH_REACH_ACROSS, TOUCH_REACH_DOWN));
        Predicate<ScreenBox> matters = region -> region.overlaps(touched) && !isCursor(region);
        double excusedArea = MOVING_AREA_GROWTH
                * wasMoving.stream()
                        .filter(matters)
                        .reduce(ScreenBox::union)
                        .map(ScreenBox::area)
                        .orElse(0.0);
        return only(matters.and(region -> region.area() > excusedArea));
    }

    /** A doubt that comes with regions is about those alone, and goes with the last of them. */
    private ScreenChange only(Predicate<ScreenBox> counts) {
        List<ScreenBox> left = regions.stream().filter(counts).toList();
        return new ScreenChange(comparable || (left.isEmpty() && !regions.isEmpty()), left, fraction);
    }

    private static boolean isCursor(ScreenBox region) {
        return region.height() >= SHORTEST_CURSOR
                && region.height() <= TALLEST_CURSOR
                && region.width() <= BLUR + CURSOR_WIDTH_PER_HEIGHT * region.height();
    }
}
