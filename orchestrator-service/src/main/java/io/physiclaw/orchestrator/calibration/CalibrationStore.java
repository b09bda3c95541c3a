package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.NavigationSetting;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.orchestrator.phone.Navigation;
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
        file = StoredFile.CALIBRATION
                .in(state, Calibration.class)
                .upgrading(1, CalibrationV1.class, CalibrationV1::upgraded);
        checkFile = StoredFile.CALIBRATION_CHECK.in(state, CheckResult.class);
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
        file.replace(calibration);
        current = Optional.of(calibration);
    }

    public void save(CheckResult check) {
        checkFile.replace(check);
    }

    public Optional<CheckResult> latestCheck() {
        return current.flatMap(any -> checkFile.read("Delete it, or run the check again."));
    }
}
