package io.physiclaw.vision.rpc;

import io.physiclaw.common.Problem;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;

/** Puts failures into words for the caller. */
final class ErrorMessages {
    private static final Logger LOG = System.getLogger(ErrorMessages.class.getName());

    private ErrorMessages() {}

    static String explain(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem.getMessage();
        }
        LOG.log(Level.ERROR, "Work on a picture failed.", failure);
        return "The vision service failed (%s). Its log has the details.".formatted(failure);
    }
}
