package io.physiclaw.benchmarks.campaign.virtual;

import com.google.protobuf.ByteString;
import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.physiclaw.benchmarks.campaign.TestScreen;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.simulator.Faults;
import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.Optics;
import io.physiclaw.simulator.camera.PhoneOnTable;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;

/** Films where things are, without pixels, and sends the frames as arm-service would. */
final class VirtualCamera {
    private static final long FRAME_MS = 100;
    private static final long NOTICED_AFTER_MS = 3000;
    private static final List<TestScreen> SCREENS = List.of(TestScreen.values());

    record Glimpse(TablePoint tip, TestScreen screen, Arrangement arrangement) {}

    private final VirtualTime time;
    private final VirtualLink link;
    private final Plotter plotter;
    private final Dice dice;
    private final List<Arrangement> arrangements = new ArrayList<>();
    private final List<ServerCallStreamObserver<CameraFrame>> watchers = new CopyOnWriteArrayList<>();
    private LongSupplier armsClockMs = () -> 0;
    private TestScreen screen = TestScreen.LIGHT;
    private int silences;
    private boolean lowResolution;
    private long backlogMs;
    private long lastSentMs;
    private long newestExposureMs;

    VirtualCamera(VirtualTime time, VirtualLink link, Plotter plotter, Arrangement first, Dice dice) {
        this.time = time;
        this.link = link;
        this.plotter = plotter;
        this.dice = dice;
        arrangements.add(first);
        link.onBreak(() -> turnAway(Status.UNAVAILABLE));
    }

    void addTo(Faults faults) {
        for (String fault : List.of("camera-frozen", "camera-hung", "camera-unplugged")) {
            faults.add(fault, silent -> silences += silent ? 1 : -1);
        }
        faults.add("camera-low-resolution", faulty -> lowResolution = faulty);
        faults.add("camera-backlog", faulty -> backlogMs = faulty ? dice.whole(400, 1500) : 0);
    }

    void start(LongSupplier clockMs) {
        armsClockMs = clockMs;
        lastSentMs = time.ms();
        expose();
    }

    void show(TestScreen screen) {
        this.screen = screen;
    }

    void rearrange(CameraFlaws camera, PhoneOnTable phone, Runnable move) {
        arrangements.add(new Arrangement(phone.placement(), camera));
        move.run();
    }

    void admit(ServerCallStreamObserver<CameraFrame> watcher) {
        watcher.setOnCancelHandler(() -> watchers.remove(watcher));
        watchers.add(watcher);
        if (link.isDown()) {
            turnAway(Status.UNAVAILABLE);
        }
    }

    Glimpse glimpseIn(ByteString frame) {
        ByteBuffer bytes = frame.asReadOnlyByteBuffer();
        return new Glimpse(
                new TablePoint(bytes.getDouble(), bytes.getDouble()),
                SCREENS.get(bytes.getInt()),
                arrangements.get(bytes.getInt()));
    }

    private void expose() {
        TablePoint tip = plotter.state().position();
        ByteString frame = ByteString.copyFrom(ByteBuffer.allocate(2 * Double.BYTES + 2 * Integer.BYTES)
                .putDouble(tip.x())
                .putDouble(tip.y())
                .putInt(SCREENS.indexOf(screen))
                .putInt(arrangements.size() - 1)
                .flip());
        long exposedMs = time.ms();
        time.after(arrangements.get(0).camera().lagMs() + backlogMs, () -> arrive(frame, exposedMs));
        time.after(FRAME_MS, this::expose);
    }

    /** A backlog that has been overtaken is dropped. */
    private void arrive(ByteString picture, long exposedMs) {
        if (silences > 0 || exposedMs < newestExposureMs) {
            if (time.ms() - lastSentMs > NOTICED_AFTER_MS) {
                turnAway(Status.UNAVAILABLE.withDescription("The camera is silent."));
            }
            return;
        }
        newestExposureMs = exposedMs;
        lastSentMs = time.ms();
        var frame = CameraFrame.newBuilder()
                .setJpeg(picture)
                .setClockMs(armsClockMs.getAsLong())
                .setWidthPx(lowResolution ? 640 : Optics.WIDTH)
                .setHeightPx(lowResolution ? 480 : Optics.HEIGHT)
                .build();
        for (ServerCallStreamObserver<CameraFrame> watcher : watchers) {
            time.after(link.delayMs(), () -> {
                if (watchers.contains(watcher) && !link.isStalled()) {
                    watcher.onNext(frame);
                }
            });
        }
    }

    private void turnAway(Status why) {
        List<ServerCallStreamObserver<CameraFrame>> leaving = List.copyOf(watchers);
        watchers.clear();
        leaving.forEach(watcher -> watcher.onError(why.asRuntimeException()));
    }
}
