package io.physiclaw.testkit;

import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.Scene;
import io.physiclaw.simulator.SimulatorOptions;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a calibrated rig leaves behind after a clean stop, kept in the build folder for the tests to share. */
public final class SavedCalibrations {
    private static final List<String> FILES = List.of("simulated-carriage.json", "position.json", "calibration.json");

    private SavedCalibrations() {}

    public static void copyInto(Path home, SimulatorOptions rig) throws IOException, InterruptedException {
        copyInto(home, rig, Installation.ROOT);
    }

    static synchronized void copyInto(Path home, SimulatorOptions rig, Path checkout)
            throws IOException, InterruptedException {
        Path saved = Files.createDirectories(folderOf(rig, checkout));
        try (var lock = FileChannel.open(saved.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!FILES.stream().map(saved::resolve).allMatch(Files::exists)) {
                calibrateInto(saved, rig, new Installation(checkout));
            }
            copy(saved, home);
        }
    }

    static void forget(SimulatorOptions rig, Path checkout) throws IOException {
        for (String name : FILES) {
            Files.deleteIfExists(folderOf(rig, checkout).resolve(name));
        }
    }

    private static Path folderOf(SimulatorOptions rig, Path checkout) {
        return checkout.resolve("target/calibrations").resolve(nameOf(rig));
    }

    private static String nameOf(SimulatorOptions rig) {
        Scene scene = RigFlaws.draw(rig.seed(), rig.phone(), rig.scene()).scene();
        return Stream.of(scene.light(), scene.cameraHeightMm(), scene.screenSpanPx())
                .flatMap(Optional::stream)
                .map(Object::toString)
                .collect(Collectors.joining("-", "%s-%s-%d-".formatted(scene.machine(), rig.phone(), rig.seed()), ""));
    }

    private static void calibrateInto(Path saved, SimulatorOptions rig, Installation installation)
            throws IOException, InterruptedException {
        try (var station = new Station(rig.withState(installation.home()), installation)) {
            station.calibrate();
            station.server().close();
            station.simulator().close();
            copy(installation.home(), saved);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        for (String name : FILES) {
            Files.write(to.resolve(name), Files.readAllBytes(from.resolve(name)));
        }
    }
}
