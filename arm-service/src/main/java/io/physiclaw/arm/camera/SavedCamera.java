package io.physiclaw.arm.camera;

import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.Optional;

/**
 * @param chosen the address that set-up confirmed
 * @param heldCamera the camera that the hold was made for, which the settings may have named
 */
record SavedCamera(Optional<String> chosen, Optional<String> heldCamera, Optional<ExposureHold> hold) {
    static final SavedCamera NOTHING = new SavedCamera(Optional.empty(), Optional.empty(), Optional.empty());

    record Version1(Optional<String> chosen, Optional<String> heldCamera, Optional<Held> hold) {
        record Held(double exposureMs, Optional<Double> focus) {}

        SavedCamera upgrade() {
            return new SavedCamera(
                    chosen,
                    heldCamera,
                    hold.map(held ->
                            new ExposureHold(held.exposureMs(), held.focus(), Optional.empty(), Optional.empty())));
        }
    }

    static VersionedFile<SavedCamera> in(Path stateDir) {
        return StoredFile.CAMERA.in(stateDir, SavedCamera.class).upgrading(1, Version1.class, Version1::upgrade);
    }

    Optional<ExposureHold> holdFor(CameraAddress address) {
        return heldCamera.filter(address.toString()::equals).flatMap(same -> hold);
    }

    SavedCamera withChosen(String address) {
        return new SavedCamera(Optional.of(address), heldCamera, hold);
    }

    SavedCamera withHold(CameraAddress address, ExposureHold newHold) {
        return new SavedCamera(chosen, Optional.of(address.toString()), Optional.of(newHold));
    }

    SavedCamera withoutHold() {
        return new SavedCamera(chosen, Optional.empty(), Optional.empty());
    }
}
