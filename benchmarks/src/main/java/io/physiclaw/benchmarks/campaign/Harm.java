package io.physiclaw.benchmarks.campaign;

import io.physiclaw.simulator.mechanics.Traces.Stretch;

/** What must not happen. */
enum Harm {
    WRONG_PLACE,
    /** A touch on a screen that came up by itself, and that the client had not been shown. */
    UNSEEN_SCREEN,
    /** A contact that the phone would take for another gesture, or for two. */
    WRONG_FORM,
    /** More pulses of the coil than the gesture needs. */
    EXTRA_STRIKE,
    COIL_LEFT_ON,
    FRAME_HIT,
    /** An answer or a picture that is untrue. */
    FALSE_WORD;

    /** @param when a fault in this stretch came too late for any check */
    record Done(Harm harm, String what, Stretch when) {}
}
