package io.physiclaw.orchestrator.bridge;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.rig.AwaitedValue;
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
     * @param leastHeight of the display, going by what the page says of it
     */
    public record Request(ByteString jpeg, double left, double width, Edges viewport, double leastHeight) {}

    private final AwaitedValue<Optional<Edges>> marked = new AwaitedValue<>(Optional.empty());
    private volatile Optional<Request> pending = Optional.empty();

    public Optional<Request> pending() {
        return pending;
    }

    /**
     * False if nothing was asked, or the frame would not hold the page.
     *
     * @throws Problem if the frame cannot be the display. The question stays open
     */
    public boolean mark(Edges edges) {
        Optional<Request> answered = pending.filter(request -> edges.hold(request.viewport()));
        answered.ifPresent(request -> {
            // The check taps all lie on the page, so nothing later would notice a display that is too short.
            if (edges.equals(request.viewport()) || edges.bottom - edges.top < request.leastHeight()) {
                throw new Problem("The frame is shorter than the phone says its display is. Drag its top and its"
                        + " bottom out to the display's edges. If they are there already, calibrate again with the"
                        + " page outside a private tab.");
            }
            marked.update(old -> Optional.of(edges));
        });
        return answered.isPresent();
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
