package io.physiclaw.eval;

import java.util.Optional;

/** Whoever is given the tasks. */
interface Player {
    /** @param mistake one that leaves no trace on the phone */
    record Effort(String recap, int turns, long tokens, Optional<String> mistake) {}

    Effort play(EvalTask task);
}
