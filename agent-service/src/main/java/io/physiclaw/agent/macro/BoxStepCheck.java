package io.physiclaw.agent.macro;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.proto.vision.View;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Checks the steps that aim at a box with no guard, against the screens of the macro's first complete run. */
final class BoxStepCheck {
    /** @param digest of the macro's file, so that an edit starts afresh */
    record Screens(String digest, Map<String, StepLandmarks> byStep) {}

    private final VersionedFile<Screens> file;
    private final String digest;
    private final Map<String, StepLandmarks> known = new HashMap<>();
    private boolean learned;

    BoxStepCheck(Macro macro, Path folder) {
        file = new VersionedFile<>(
                folder.resolve(macro.name() + ".json"), Screens.class, StoredFile.REHEARSAL.version());
        digest = Hashing.sha256().hashString(macro.source(), UTF_8).toString();
        file.read("The owner can delete it, and the next run is then a rehearsal.")
                .filter(screens -> screens.digest().equals(digest))
                .ifPresent(screens -> known.putAll(screens.byStep()));
    }

    /** A step that has never been made agrees with any screen. */
    boolean agrees(Macro.Step step, View view, Placeholders inputs) {
        learned |= !known.containsKey(step.name());
        return known.computeIfAbsent(step.name(), name -> StepLandmarks.of(step, view, inputs))
                .areIn(view);
    }

    /** Once the macro has run to its end. */
    void keep() {
        if (learned) {
            file.write(new Screens(digest, known));
        }
    }
}
