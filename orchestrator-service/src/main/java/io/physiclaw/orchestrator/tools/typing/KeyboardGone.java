package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;

/** The keyboard was missing although the camera had a clear view of its place. */
final class KeyboardGone extends Problem {
    KeyboardGone() {
        super(Kind.SCREEN_CHANGED, "The keyboard has gone or changed, or something has come over it.");
    }
}
