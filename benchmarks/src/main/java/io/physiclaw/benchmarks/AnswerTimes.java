package io.physiclaw.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.StatusRuntimeException;
import io.physiclaw.common.link.Credential;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.ServiceProcess;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** How long after the arrival of the last frame that it needed a call returns, with real screens on the glass. */
final class AnswerTimes implements AutoCloseable {
    private static final Pattern NEEDED_STAMP = Pattern.compile("Needs a frame stamped from (\\d+)");
    private static final long TOUCH_POLL_MS = 25;

    private final Station station;
    private final Agent agent;
    private final ManagedChannel arm;
    private final long clockStartMs;
    private final NavigableSet<Long> stamps = new ConcurrentSkipListSet<>();

    AnswerTimes(SimulatorOptions rig) throws IOException, InterruptedException {
        var installation = new Installation();
        installation.setVariable("QUARKUS_LOG_CATEGORY__IO_PHYSICLAW__LEVEL", "DEBUG");
        station = Station.calibrated(rig, installation);
        agent = installation.connect();
        arm = ServiceProcess.of(Credential.Link.ARM, station.server(), installation)
                .connect();
        var stub = ArmGrpc.newBlockingStub(arm);
        // Each try is early by the time that the question took to get there.
        clockStartMs = LongStream.generate(() -> System.currentTimeMillis()
                        - stub.getStatus(Empty.getDefaultInstance()).getClockMs())
                .limit(20)
                .max()
                .orElseThrow();
        var watcher = new Thread(this::noteStamps, "frame-watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** The screen has been seen once already. */
    long peekAt(Path screen) throws IOException, InterruptedException {
        station.world().show(screen);
        agent.call("peek").orFail();
        agent.call("peek").orFail();
        return sinceLastFrame(System.currentTimeMillis());
    }

    /** The tap replaces all that is on the glass. */
    long tapThatOpens(Path screen) throws IOException, InterruptedException {
        int touches = station.simulator().truth().touches().size();
        var returned = CompletableFuture.supplyAsync(() -> {
            agent.call("tap", Box.around(0.5, 0.5)).orFail();
            return System.currentTimeMillis();
        });
        while (station.simulator().truth().touches().size() == touches && !returned.isDone()) {
            Thread.sleep(TOUCH_POLL_MS);
        }
        station.world().show(screen);
        long returnedMs = returned.join();
        checkState(station.simulator().truth().touches().size() == touches + 1, "The tap did not touch.");
        return sinceLastFrame(returnedMs);
    }

    @Override
    public void close() throws IOException {
        arm.shutdownNow();
        agent.close();
        station.close();
    }

    /** From the first frame that would have done, even if the orchestrator was busy and took a newer one. */
    private long sinceLastFrame(long returnedMs) throws IOException {
        String log = Files.readString(station.installation().home().resolve("logs/orchestrator-service.log"));
        long neededStamp = NEEDED_STAMP
                .matcher(log)
                .results()
                .mapToLong(line -> Long.parseLong(line.group(1)))
                .max()
                .orElseThrow();
        return returnedMs - clockStartMs - Objects.requireNonNull(stamps.ceiling(neededStamp));
    }

    private void noteStamps() {
        try {
            ArmGrpc.newBlockingStub(arm)
                    .watchCamera(Empty.getDefaultInstance())
                    .forEachRemaining(frame -> stamps.add(frame.getClockMs()));
        } catch (StatusRuntimeException e) {
            if (!arm.isShutdown()) {
                throw e;
            }
        }
    }
}
