package io.physiclaw.orchestrator.bridge;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.waiting.Watched;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Asks the user, on a web page, where the display's corners are in a picture. */
public final class CornerMarking {
    /** The display's top and bottom edges, in fractions of the picture. */
    public record Edges(double top, double bottom) {
        boolean hold(Edges inner) {
            return top >= 0 && top <= inner.top && bottom >= inner.bottom && bottom <= 1;
        }
    }

    /**
     * A picture with a frame on it, whose top and bottom the user moves onto the display's corners.
     *
     * @param viewport the frame cannot be smaller than this
     */
    public record Request(ByteString jpeg, double left, double width, Edges viewport) {}

    private final Watched<Optional<Edges>> marked = new Watched<>(Optional.empty());
    private volatile Optional<Request> pending = Optional.empty();

    public Optional<Request> pending() {
        return pending;
    }

    /** False if nothing was asked, or the frame would not hold the page. */
    public boolean mark(Edges edges) {
        boolean wanted =
                pending.filter(request -> edges.hold(request.viewport())).isPresent();
        if (wanted) {
            marked.update(old -> Optional.of(edges));
        }
        return wanted;
    }

    /** Where the user put the frame, if they did in time. */
    public Optional<Edges> ask(Request request, Runnable invite, Duration patience) {
        marked.update(old -> Optional.empty());
        pending = Optional.of(request);
        try {
            invite.run();
            return marked.await(patience, Function.identity());
        } finally {
            pending = Optional.empty();
        }
    }
}
