package io.physiclaw.orchestrator.bridge;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.waiting.Watched;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Asks the user, on a web page, where the display's corners are in a picture. */
public final class CornerMarking {
    /**
     * A frame that the user slides up or down the picture until its corners are the display's. All are fractions of the
     * picture.
     */
    public record Request(ByteString jpeg, double left, double width, double height, double leastTop, double mostTop) {}

    private final Watched<Optional<Double>> markedTop = new Watched<>(Optional.empty());
    private volatile Optional<Request> pending = Optional.empty();

    public Optional<Request> pending() {
        return pending;
    }

    /** False if nothing was asked, or the frame would not hold the page. */
    public boolean mark(double top) {
        boolean wanted = pending.filter(request -> top >= request.leastTop() && top <= request.mostTop())
                .isPresent();
        if (wanted) {
            markedTop.update(old -> Optional.of(top));
        }
        return wanted;
    }

    /** Where the user put the frame's top, if they did in time. */
    public Optional<Double> ask(Request request, Runnable invite, Duration patience) {
        markedTop.update(old -> Optional.empty());
        pending = Optional.of(request);
        try {
            invite.run();
            return markedTop.await(patience, Function.identity());
        } finally {
            pending = Optional.empty();
        }
    }
}
