package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;

/** The animation from one screen to the next. */
record Transition(Kind kind, Painting from, long startedAt) {
    static final long DURATION = 300 * Micros.MILLISECOND;

    enum Kind {
        ZOOM_IN,
        ZOOM_OUT,
        SLIDE_IN,
        SLIDE_OUT,
        DROP,
        RAISE
    }

    boolean overBy(long now) {
        return now - startedAt >= DURATION;
    }

    Painting frame(Painting to, Box screen, long now) {
        double left = Math.pow(1 - (double) (now - startedAt) / DURATION, 2);
        return switch (kind) {
            case ZOOM_IN -> Paintings.Stack.of(from, zoomed(to, screen, 1 - 0.9 * left));
            case ZOOM_OUT -> Paintings.Stack.of(to, zoomed(from, screen, 0.1 + 0.9 * left));
            case SLIDE_IN -> slid(from, to, screen, left);
            case SLIDE_OUT -> slid(to, from, screen, 1 - left);
            case DROP -> Paintings.Stack.of(from, raised(to, screen, left));
            case RAISE -> Paintings.Stack.of(to, raised(from, screen, 1 - left));
        };
    }

    private static Painting zoomed(Painting painting, Box screen, double scale) {
        Box window = screen.centred(screen.width() * scale, screen.height() * scale);
        return new Paintings.Placed(painting, new Point(window.x(), window.y()), scale, window);
    }

    private static Painting raised(Painting painting, Box screen, double share) {
        return new Paintings.Placed(painting, new Point(0, -share * screen.height()), 1, screen);
    }

    private static Painting slid(Painting under, Painting over, Box screen, double uncovered) {
        double edge = uncovered * screen.width();
        return Paintings.Stack.of(
                new Paintings.Placed(under, new Point((edge - screen.width()) / 3, 0), 1, screen.leftPart(edge + 1)),
                new Paintings.Placed(over, new Point(edge, 0), 1, screen));
    }
}
