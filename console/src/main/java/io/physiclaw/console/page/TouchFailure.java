package io.physiclaw.console.page;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import io.physiclaw.proto.viewer.ActionResult;
import java.util.Optional;
import java.util.regex.Pattern;

/** Explains a failed touch to a person. The tool's own report is written for a model. */
final class TouchFailure {
    private static final Splitter SENTENCES = Splitter.onPattern("(?<=\\.) (?=[A-Z]|[a-z]+_)");

    /** Sentences that name a tool or a parameter, tell a model what to do, or say what is said here already. */
    private static final Pattern FOR_A_MODEL = Pattern.compile(
            "(?i)\\b(peek|bbox|element|calls?|gesture \\d|tell (them|its owner|the))\\b|[a-z]_[a-z]| \\| |\\[0\\."
                    + "|^Nothing was touched|may have touched");

    private TouchFailure() {}

    /** @param obstacle what the rig's status shows now */
    static String of(ActionResult result, Optional<RigObstacle> obstacle) {
        String touched = result.getTouchedNothing()
                ? "Nothing was touched."
                : "The tip may have touched the phone, so look before you try again.";
        return (cause(result, obstacle) + " " + touched).strip();
    }

    private static String cause(ActionResult result, Optional<RigObstacle> obstacle) {
        return switch (result.getFailure()) {
            case STALE_VIEW -> "The phone's screen has changed since that picture. Aim again on the new one.";
            case SCREEN_CHANGED -> "The phone's screen changed while the stylus was over it.";
            case BUSY -> "The agent, set-up or another program is using the phone.";
            case OUT_OF_TIME -> "That took too long, and was broken off.";
            case NEEDS_APPROVAL -> "That touch may pay. Approve it under Payments, and then touch again.";
            default ->
                obstacle.map(any -> any.title() + " " + any.detail())
                        .orElseGet(() -> SENTENCES
                                .splitToStream(result.getReply().getReport())
                                .filter(FOR_A_MODEL.asPredicate().negate())
                                .collect(joining(" ")));
        };
    }
}
