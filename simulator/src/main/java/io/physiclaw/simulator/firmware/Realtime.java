package io.physiclaw.simulator.firmware;

import java.util.Arrays;
import java.util.Optional;

/** The bytes, beside the reset, that bypass the receive buffer. Several that wait are served in this order. */
enum Realtime {
    STATUS('?'),
    DOOR(0x84),
    HOLD('!'),
    CANCEL_JOG(0x85),
    RESUME('~'),
    TOGGLE_COIL(0x9E);

    private final int code;

    Realtime(int code) {
        this.code = code;
    }

    static Optional<Realtime> of(char received) {
        return Arrays.stream(values())
                .filter(command -> command.code == received)
                .findFirst();
    }
}
