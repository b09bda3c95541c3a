package io.physiclaw.simulator.world;

public enum TouchPhase {
    DOWN,
    MOVE,
    UP
}
