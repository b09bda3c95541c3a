package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.phone.Navigation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a rig of its own. */
public abstract class RigTestBase {
    @TempDir
    protected Path state;

    protected TestRig rig;

    @BeforeEach
    protected void startRig() throws IOException {
        rig = new TestRig(state, Navigation.IOS_GESTURES);
    }

    /** With the same stored files. */
    protected void restartRig(Navigation navigation) throws IOException {
        rig.close();
        rig = new TestRig(state, navigation);
    }

    @AfterEach
    protected void stopRig() {
        rig.close();
    }
}
