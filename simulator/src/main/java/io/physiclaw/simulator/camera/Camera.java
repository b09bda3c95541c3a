package io.physiclaw.simulator.camera;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Micros;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Supplier;

/** Films the table ten times a second, for as long as somebody watches. */
public final class Camera implements AutoCloseable {
    private static final long FRAME_PERIOD = 100 * Micros.MILLISECOND;

    private final Supplier<Sight> world;
    private final long lag;
    private final Dice dice;
    private final Dice faultDice;
    private final Spoiler spoiler;
    private Sensor sensor;
    private volatile CameraFlaws flaws;
    private final Set<Feed> feeds = new CopyOnWriteArraySet<>();
    private final Thread shutter = DaemonThreads.named("camera").newThread(this::film);
    private final Object exposing = new Object();
    private volatile boolean frozen;
    private volatile boolean lowResolution;
    private boolean unplugged;
    private boolean hung;
    private long backlog;

    private Camera(CameraFlaws flaws, PhoneOnTable phone, Dice dice, Supplier<Sight> world) {
        this.world = world;
        this.dice = dice;
        this.flaws = flaws;
        lag = flaws.lagMs() * Micros.MILLISECOND;
        faultDice = dice.apart("backlog");
        spoiler = new Spoiler(dice.apart("spoiling"));
        sensor = new Sensor(flaws, phone, dice, spoiler, world.get());
    }

    public static Camera start(CameraFlaws flaws, PhoneOnTable phone, Dice dice, Supplier<Sight> world) {
        var camera = new Camera(flaws, phone, dice, world);
        camera.shutter.start();
        return camera;
    }

    /** Empty while the camera is unplugged. The viewer ends the feed when it leaves. */
    public synchronized Optional<Feed> watch() {
        if (unplugged) {
            return Optional.empty();
        }
        var feed = new Feed();
        feeds.add(feed);
        notifyAll();
        return Optional.of(feed);
    }

    /**
     * Films the same scene after the camera or the phone has moved.
     *
     * @param move done at the instant that the picture changes
     */
    public void rearrange(CameraFlaws flaws, PhoneOnTable phone, Runnable move) {
        var next = new Sensor(flaws, phone, dice.again(), spoiler, world.get());
        synchronized (exposing) {
            sensor.close();
            sensor = next;
            this.flaws = flaws;
            move.run();
        }
    }

    /** As they are now, nudges included. */
    public CameraFlaws flaws() {
        return flaws;
    }

    public void setFrozen(boolean frozen) {
        this.frozen = frozen;
    }

    public void setLowResolution(boolean lowResolution) {
        this.lowResolution = lowResolution;
    }

    public void setFault(PictureFault fault, boolean faulty) {
        spoiler.set(fault, faulty);
    }

    public synchronized void setBacklogged(boolean backlogged) {
        backlog = backlogged ? faultDice.whole(400, 1500) * Micros.MILLISECOND : 0;
        if (!backlogged) {
            feeds.forEach(Feed::dropWaiting);
        }
    }

    public synchronized void setHung(boolean hung) {
        this.hung = hung;
        if (hung) {
            feeds.forEach(Feed::dropWaiting);
        }
        notifyAll();
    }

    public synchronized void setUnplugged(boolean unplugged) {
        this.unplugged = unplugged;
        if (unplugged) {
            feeds.forEach(Feed::end);
        }
    }

    @Override
    public void close() {
        setUnplugged(true);
        shutter.interrupt();
        Uninterruptibles.joinUninterruptibly(shutter);
        synchronized (exposing) {
            sensor.close();
        }
    }

    private void film() {
        try {
            byte[] jpeg = null;
            while (!Thread.interrupted()) {
                awaitViewer();
                Sight sight = world.get();
                long seenAt = Micros.now();
                if (jpeg == null || !frozen) {
                    jpeg = expose(sight);
                }
                send(jpeg, seenAt);
                MICROSECONDS.sleep(seenAt + FRAME_PERIOD - Micros.now());
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private byte[] expose(Sight sight) {
        synchronized (exposing) {
            return lowResolution ? sensor.exposeAtLowResolution(sight) : sensor.expose(sight);
        }
    }

    private synchronized void send(byte[] jpeg, long seenAt) {
        if (!hung) {
            feeds.forEach(feed -> feed.offer(jpeg, seenAt + lag + backlog));
        }
    }

    private synchronized void awaitViewer() throws InterruptedException {
        feeds.removeIf(Feed::ended);
        while (feeds.isEmpty() || hung) {
            wait();
        }
    }
}
