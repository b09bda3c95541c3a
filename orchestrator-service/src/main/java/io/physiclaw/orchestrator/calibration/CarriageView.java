package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import java.util.Optional;

/**
 * The machine as the camera saw it with the tip at one place.
 *
 * @param look empty if too little of the carriage showed there to recognise it by
 * @param outline only its edges against the lit screen, which are all that a dark room leaves
 */
public record CarriageView(
        PagePoint tip, Optional<StoredTemplate> look, Optional<StoredTemplate> outline, Silhouette silhouette) {}
