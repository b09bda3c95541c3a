package io.physiclaw.orchestrator.phone;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.TipContact;
import java.util.function.Function;

/** One contact with the glass, in screen fractions. */
public sealed interface Gesture {
    ScreenPoint start();

    default ScreenPoint end() {
        return start();
    }

    default boolean isBrief() {
        return this instanceof Tap || this instanceof DoubleTap;
    }

    /** @throws Problem if the phone would take it for a different gesture */
    TipContact contact(Function<ScreenPoint, ArmPoint> aim);

    record Tap(ScreenPoint start) implements Gesture {
        @Override
        public TipContact contact(Function<ScreenPoint, ArmPoint> aim) {
            return TipContact.TAP;
        }
    }

    record DoubleTap(ScreenPoint start) implements Gesture {
        @Override
        public TipContact contact(Function<ScreenPoint, ArmPoint> aim) {
            return TipContact.DOUBLE_TAP;
        }
    }

    record LongPress(ScreenPoint start, int holdMs) implements Gesture {
        private static final int HOLD_MS = 1200;

        public LongPress(ScreenPoint start) {
            this(start, HOLD_MS);
        }

        @Override
        public TipContact contact(Function<ScreenPoint, ArmPoint> aim) {
            return TipContact.press(holdMs);
        }
    }

    record Swipe(ScreenPoint start, ScreenPoint end, Speed speed, int startHoldMs, int endHoldMs) implements Gesture {
        /** A phone's slop of 1.6 mm, the worst backlash, and as much again to spare. */
        public static final double SHORTEST_MM = 4;

        /** A phone takes the speed of a fling from the last tenth of a second, and some web pages from the last third. */
        private static final int REST_MS = 400;

        /** Longer than any phone's long press. */
        private static final int GRAB_MS = 1000;

        /** A tip that slides onto the bezel loses contact. */
        private static final double EDGE = 0.02;

        /** A swipe that stops at the screen's edge if it would pass it. */
        public static Swipe from(ScreenPoint start, Direction direction, SwipeSize size, Speed speed) {
            var end = new ScreenPoint(
                    towardsEdge(start.x(), direction.across() * size.fraction()),
                    towardsEdge(start.y(), direction.down() * size.fraction()));
            return new Swipe(start, end, speed, 0, 0);
        }

        /** Slow, and at rest before it lifts, so that nothing coasts on. */
        public static Swipe dragging(ScreenPoint start, ScreenPoint to) {
            var end = new ScreenPoint(
                    towardsEdge(start.x(), to.x() - start.x()), towardsEdge(start.y(), to.y() - start.y()));
            return new Swipe(start, end, Speed.SLOW, 0, REST_MS);
        }

        /** The same, after a hold that picks up what is under it. */
        public Swipe grabbing() {
            return afterHolding(GRAB_MS);
        }

        private static double towardsEdge(double from, double distance) {
            return Math.max(Math.min(from, EDGE), Math.min(Math.max(from, 1 - EDGE), from + distance));
        }

        /** For a sideways swipe. */
        public Swipe atHeight(double y) {
            return new Swipe(new ScreenPoint(start.x(), y), new ScreenPoint(end.x(), y), speed, startHoldMs, endHoldMs);
        }

        Swipe afterHolding(int holdMs) {
            return new Swipe(start, end, speed, holdMs, endHoldMs);
        }

        Swipe thenHolding(int holdMs) {
            return new Swipe(start, end, speed, startHoldMs, holdMs);
        }

        @Override
        public TipContact contact(Function<ScreenPoint, ArmPoint> aim) {
            if (aim.apply(start).distanceTo(aim.apply(end)) < SHORTEST_MM) {
                throw new Problem("That would end within %.0f mm of its start, so the phone would take it for a tap."
                                .formatted(SHORTEST_MM)
                        + " Make it longer, or start further from the screen's edge.");
            }
            return TipContact.slide(aim.apply(end), speed.mmPerSecond(), startHoldMs, endHoldMs);
        }
    }
}
