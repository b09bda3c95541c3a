package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;

/** The keyboard was not there when the camera had a clear look for it. */
final class KeyboardGone extends Problem {
    private static final long serialVersionUID = 1L;

    KeyboardGone() {
        super(Kind.SCREEN_CHANGED, "The keyboard has gone or changed, or something has come over it.");
    }
}
