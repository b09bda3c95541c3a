package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.Optional;

/** The calibration in use, kept in step with its file. */
public final class CalibrationStore {
    public static final String REMEDY = "Run `physiclaw setup hardware`.";

    private final VersionedFile<Calibration> file;
    private volatile Optional<Calibration> current = Optional.empty();
    private String whyAbsent = "The rig is not calibrated.";

    public CalibrationStore(Path state) {
        file = new VersionedFile<>(state.resolve("calibration.json"), Calibration.class, 1);
        try {
            current = file.read();
        } catch (Problem unreadable) {
            whyAbsent = "The saved calibration cannot be used: " + unreadable.getMessage();
        }
    }

    public Optional<Calibration> find() {
        return current;
    }

    public Calibration require() {
        return current.orElseThrow(() -> new Problem(whyAbsent + " " + REMEDY));
    }

    public void save(Calibration calibration) {
        file.write(calibration);
        current = Optional.of(calibration);
    }
}
