package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.Speed;
import io.physiclaw.orchestrator.phone.SwipeSize;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A kind of aimed gesture, with its settings.
 *
 * @param done how a result says that it was made, such as "Tapped"
 */
record GestureSpec(String done, Function<ScreenPoint, Gesture> gesture) {
    static final GestureSpec TAP = new GestureSpec("Tapped", Gesture.Tap::new);
    static final GestureSpec DOUBLE_TAP = new GestureSpec("Double tapped", Gesture.DoubleTap::new);
    static final GestureSpec LONG_PRESS = new GestureSpec("Long pressed", Gesture.LongPress::new);

    private static final Parameter<Direction> DIRECTION =
            Parameter.oneOf("direction", Direction.class, "Of the stylus: up reveals what is below.");
    private static final Parameter<SwipeSize> SIZE = Parameter.oneOf(
                    "size", SwipeSize.class, "0.1, 0.3, 0.5, 0.75 or 0.9 of the screen.")
            .orElse(SwipeSize.M);
    private static final Parameter<Speed> SPEED = Parameter.oneOf(
                    "speed", Speed.class, "fast turns a page or dismisses.")
            .orElse(Speed.MEDIUM);

    static final Parameter<ScreenBox> TO = Bbox.place("to", "A bbox.");
    private static final Parameter<Boolean> HOLD =
            Parameter.flag("hold", "Press first, to pick it up.").orElse(false);

    static final List<Parameter<?>> SWIPE_OPTIONS = List.of(SIZE, SPEED);

    static List<Parameter<?>> swipeParameters(List<Parameter<?>> start) {
        return Stream.concat(start.stream(), Stream.of(DIRECTION, SIZE, SPEED)).toList();
    }

    static GestureSpec swipe(Arguments arguments) {
        Direction direction = arguments.get(DIRECTION);
        SwipeSize size = arguments.get(SIZE);
        Speed speed = arguments.get(SPEED);
        return new GestureSpec(
                "Swiped %s %s".formatted(Parameter.spell(direction), Parameter.spell(size)),
                start -> Gesture.Swipe.from(start, direction, size, speed));
    }

    static List<Parameter<?>> dragParameters(List<Parameter<?>> start) {
        return Stream.concat(start.stream(), Stream.of(TO, HOLD)).toList();
    }

    static GestureSpec drag(Arguments arguments) {
        ScreenBox to = arguments.get(TO);
        boolean holds = arguments.get(HOLD);
        return new GestureSpec("Dragged to %s, starting".formatted(Bbox.format(to)), start -> {
            Gesture.Swipe drag = Gesture.Swipe.dragging(start, to.centre());
            return holds ? drag.grabbing() : drag;
        });
    }

    Touch on(TouchTarget target) {
        return Touch.on(target, gesture);
    }

    String doneAt(ScreenBox target) {
        return done + " at " + Bbox.format(target);
    }
}
