package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;

/** Pasting failed with the field's text neither changed nor selected, so the keys may still be tried. */
public final class NothingPasted extends Problem {
    public NothingPasted(String message) {
        super(message);
    }
}
