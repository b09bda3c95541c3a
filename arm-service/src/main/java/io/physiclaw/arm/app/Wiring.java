package io.physiclaw.arm.app;

import io.physiclaw.arm.camera.Cameras;
import io.physiclaw.arm.connection.Boards;
import io.physiclaw.arm.connection.UsbPort;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.TipNote;
import io.physiclaw.arm.wire.SerialWire;
import io.physiclaw.common.settings.Settings;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.function.LongSupplier;

/** Builds the service's parts from the settings. */
final class Wiring {
    private final Settings settings = Settings.load();

    /** The one clock that stamps both frames and strokes. */
    @Produces
    @Singleton
    LongSupplier clockMs() {
        long start = System.nanoTime();
        return () -> (System.nanoTime() - start) / 1_000_000;
    }

    @Produces
    @Singleton
    Arm arm(LongSupplier clockMs) {
        return new Arm(clockMs, TipNote.in(settings.home().state()));
    }

    @Produces
    @Singleton
    StopLatch stopLatch(Arm arm) {
        return new StopLatch(arm, settings.home().state());
    }

    @Produces
    @Singleton
    @Startup
    Boards boards(Arm arm, LongSupplier clockMs) {
        Boards boards = Boards.start(settings.arm().port(), settings.home().state(), UsbPort::attached, arm, clockMs);
        SerialWire.beforePortsClose(boards::close);
        return boards;
    }

    @Produces
    @Singleton
    @Startup
    Cameras cameras(LongSupplier clockMs) {
        return Cameras.start(settings.camera(), settings.home().state(), clockMs);
    }

    void close(@Disposes Cameras cameras) {
        cameras.close();
    }
}
