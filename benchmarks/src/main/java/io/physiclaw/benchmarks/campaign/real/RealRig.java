package io.physiclaw.benchmarks.campaign.real;

import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.benchmarks.campaign.RigUnderTest;
import io.physiclaw.benchmarks.campaign.TestScreen;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.simulator.Faults;
import io.physiclaw.simulator.mechanics.Traces;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The packaged services on a simulated rig, in real time, called over MCP. */
public final class RealRig implements RigUnderTest {
    private final Closer parts = Closer.create();
    private final Map<Endpoint, SharedService> shared = new EnumMap<>(Endpoint.class);
    private final ExecutorService timer = Executors.newCachedThreadPool(DaemonThreads.named("troubles"));
    private final Random chance;
    private final Station station;
    private Optional<Agent> agent = Optional.empty();

    /** @param joined the arm and vision are on machines of their own, so that their links can fail too */
    public RealRig(int seed, boolean joined) throws IOException, InterruptedException {
        chance = new Random(seed);
        var installation = new Installation();
        try {
            station = parts.register(Station.calibrated(Station.rigOf(seed), installation, rig -> {
                for (Endpoint service : joined ? Endpoint.JOINABLE : List.<Endpoint>of()) {
                    var devices = Map.of("arm.port", rig.armPort(), "camera.source", rig.cameraSource());
                    shared.put(service, parts.register(new SharedService(service, devices, installation)));
                }
            }));
        } catch (IOException | InterruptedException | RuntimeException e) {
            parts.close();
            throw e;
        }
        shared.forEach((service, host) -> {
            faults().add(service + "-link-cut", host.relay()::setCut);
            faults().add(service + "-link-slow", slow -> host.relay().setDelayMs(slow ? chance.nextInt(50, 800) : 0));
        });
        new ProcessFaults(Stream.concat(
                                Stream.of(station.server()),
                                shared.values().stream().map(SharedService::command))
                        .toList())
                .addTo(faults());
    }

    @Override
    public long nowMs() {
        return Micros.toEpochMillis(Micros.now());
    }

    @Override
    public void pass(long ms) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(ms));
    }

    @Override
    public void after(long ms, Runnable event) {
        CompletableFuture.delayedExecutor(ms, TimeUnit.MILLISECONDS, timer).execute(event);
    }

    @Override
    public Optional<Answer> call(String tool, Map<String, Object> arguments) {
        Result result;
        try {
            agent = agent.or(() -> Optional.of(station.installation().connect()));
            result = agent.orElseThrow().call(tool, arguments);
        } catch (RuntimeException brokenLink) {
            disconnect();
            return Optional.empty();
        }
        String report = result.text().lines().findFirst().orElse("");
        return Optional.of(new Answer(report, result.failure(), result.picture().map(TestScreen::of)));
    }

    @Override
    public Faults faults() {
        return station.simulator().faults();
    }

    @Override
    public Traces traces() {
        return station.simulator().traces();
    }

    @Override
    public Placement screen() {
        return station.simulator().flaws().placement();
    }

    /** The board's thread must not wait for a picture to be drawn. */
    @Override
    public CompletableFuture<Void> show(TestScreen screen) {
        return CompletableFuture.runAsync(() -> station.simulator().show(screen.picture(chance)));
    }

    @Override
    public void onStrike(Runnable listener) {
        station.simulator().onLine(line -> {
            if (line.startsWith("M3")) {
                listener.run();
            }
        });
    }

    @Override
    public void slideCarriageOverScreen() {
        station.simulator().hands().placeTip();
    }

    @Override
    public void close() throws IOException {
        disconnect();
        timer.shutdown();
        parts.close();
    }

    private void disconnect() {
        agent.ifPresent(Agent::close);
        agent = Optional.empty();
    }
}
