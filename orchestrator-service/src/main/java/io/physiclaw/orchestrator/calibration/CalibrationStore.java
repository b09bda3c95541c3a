package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.NavigationSetting;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.proto.orchestrator.Navigation;
import java.nio.file.Path;
import java.util.Optional;

/** The calibration in use, kept in step with its file. */
public final class CalibrationStore {
    public static final String REMEDY = "Run `physiclaw setup hardware`.";

    private final VersionedFile<Calibration> file;
    private final VersionedFile<CheckResult> checkFile;
    private final Optional<NavigationSetting> override;
    private volatile Optional<Calibration> current = Optional.empty();
    private String whyAbsent = "The rig is not calibrated.";

    public CalibrationStore(Path state, Optional<NavigationSetting> override) {
        this.override = override;
        file = new VersionedFile<>(state.resolve("calibration.json"), Calibration.class, 2)
                .upgrading(1, CalibrationV1.class, CalibrationV1::upgraded);
        checkFile = new VersionedFile<>(state.resolve("calibration-check.json"), CheckResult.class, 1);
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

    public int cameraLagMs() {
        return current.map(Calibration::cameraLagMs).orElse(0);
    }

    /** What the setting {@code phone.navigation} says. */
    public Optional<Navigation> override() {
        return override.map(setting -> Navigation.valueOf(setting.name()));
    }

    public Navigation navigation() {
        return override().orElseGet(() -> require().navigation());
    }

    public String describeNavigation() {
        return NavigationSetting.valueOf(navigation().name())
                + (override.isPresent() ? " (set by phone.navigation)" : "");
    }

    public void save(Calibration calibration) {
        file.write(calibration);
        current = Optional.of(calibration);
    }

    public void save(CheckResult check) {
        checkFile.write(check);
    }

    public Optional<CheckResult> latestCheck() {
        return current.flatMap(any -> checkFile.read("Delete it, or run the check again."));
    }
}
