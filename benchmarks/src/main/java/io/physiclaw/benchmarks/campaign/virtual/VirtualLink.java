package io.physiclaw.benchmarks.campaign.virtual;

import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import io.physiclaw.simulator.Faults;
import io.physiclaw.simulator.world.Dice;
import java.util.function.Supplier;

/** The network to one service, and whether that service is there. */
final class VirtualLink {
    private static final long USUAL_DELAY_MS = 1;
    private static final long POLL_MS = 50;

    private final VirtualTime time;
    private long delayMs = USUAL_DELAY_MS;
    private int outages;
    private int stalls;
    private int breaks;
    private Runnable onBreak = () -> {};

    VirtualLink(VirtualTime time) {
        this.time = time;
    }

    void addTo(Faults faults, String service, Dice dice) {
        faults.add(service + "-link-cut", this::setDown);
        faults.add(service + "-link-slow", slow -> delayMs = slow ? dice.whole(50, 800) : USUAL_DELAY_MS);
        faults.add(service + "-stalled", this::setStalled);
    }

    void onBreak(Runnable listener) {
        onBreak = listener;
    }

    void setDown(boolean down) {
        outages += down ? 1 : -1;
        if (down) {
            breaks++;
            onBreak.run();
        }
    }

    void setStalled(boolean stalled) {
        stalls += stalled ? 1 : -1;
    }

    long delayMs() {
        return delayMs;
    }

    boolean isDown() {
        return outages > 0;
    }

    boolean isStalled() {
        return stalls > 0;
    }

    /** The request and the answer each cross the link, and either may be lost. The work goes on regardless. */
    <T> T exchange(Supplier<T> work) {
        int breaksBefore = breaks;
        cross(breaksBefore);
        T answer = work.get();
        cross(breaksBefore);
        return answer;
    }

    <T> void answer(StreamObserver<T> caller, Supplier<T> work) {
        T answer;
        try {
            answer = exchange(work);
        } catch (StatusRuntimeException failure) {
            caller.onError(failure);
            return;
        }
        caller.onNext(answer);
        caller.onCompleted();
    }

    private void cross(int breaksBefore) {
        time.pass(delayMs);
        while (isStalled()) {
            time.pass(POLL_MS);
        }
        if (isDown() || breaks != breaksBefore) {
            throw Status.UNAVAILABLE.asRuntimeException();
        }
    }
}
