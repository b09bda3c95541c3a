package io.physiclaw.arm.stroke;

/** @param detail when ready, what the board is; otherwise what is wrong and what to do */
public record BoardStatus(State state, String detail) {
    public enum State {
        NOT_CHOSEN,
        CONNECTING,
        READY,
        FAILED
    }
}
