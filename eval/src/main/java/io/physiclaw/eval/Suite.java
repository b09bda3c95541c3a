package io.physiclaw.eval;

import java.util.Optional;
import java.util.function.Function;

/** Tasks of one kind, with what judges them. */
interface Suite {
    /** @param judge takes the player's recap, and says what is wrong, if anything is */
    record Assignment(EvalTask task, Function<String, Optional<String>> judge) {}

    /** Makes the phone ready for the task. */
    Assignment prepare(String taskName);
}
