package io.physiclaw.orchestrator.app;

import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.rig.ServiceLink;
import jakarta.inject.Singleton;

/** The connections to the arm service and the vision service. */
@Singleton
final class RigLinks implements AutoCloseable {
    final ServiceLink arm;
    final ServiceLink vision;

    RigLinks(Settings settings) {
        arm = ServiceLink.to(Endpoint.ARM, settings);
        vision = ServiceLink.to(Endpoint.VISION, settings);
    }

    @Override
    public void close() {
        try (arm) {
            vision.close();
        }
    }
}
