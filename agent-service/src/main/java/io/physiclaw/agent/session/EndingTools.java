package io.physiclaw.agent.session;

import com.google.common.collect.ImmutableMap;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import java.util.List;
import java.util.Optional;

/** The tools by which a model ends its session. */
final class EndingTools {
    private static final int LONGEST_RECAP = 2000;
    private static final Parameter<SessionVerdict> STATUS =
            Parameter.oneOf("status", List.of(SessionVerdict.values()), SessionVerdict::name, "How the task stands.");
    private static final Parameter<String> RECAP =
            Parameter.text("recap", LONGEST_RECAP, "For the owner: the result, in one short sentence if you can.");
    private static final Parameter<String> QUESTION =
            Parameter.text("question", LONGEST_RECAP, "Short, and complete in itself.");

    /** Unlike {@link Parameter#flag}, it refuses no value, so that a session never fails to end over it. */
    private static final Parameter<Boolean> ONLY_AN_ANSWER = new Parameter<>(
                    "only_an_answer",
                    ImmutableMap.of(
                            "type",
                            "boolean",
                            "description",
                            "True if the task asked for no change, but only for words."),
                    value -> value.equals(true) || (value instanceof Integer number && number != 0))
            .optional();

    private final SessionTerminator terminator;
    private final CompletionCheck completion;
    private boolean questioned;

    EndingTools(SessionTerminator terminator, CompletionCheck completion) {
        this.terminator = terminator;
        this.completion = completion;
    }

    LocalTool endSession() {
        return new LocalTool(
                "end_session", "End the session with a verdict.", List.of(STATUS, RECAP, ONLY_AN_ANSWER), this::end);
    }

    LocalTool askOwner() {
        return new LocalTool(
                "ask_owner",
                "Ask the owner something that you cannot go on without. It ends the session, and their answer wakes you.",
                List.of(QUESTION),
                arguments -> {
                    terminator.end(SessionEnding.asking(arguments.get(QUESTION)));
                    return "";
                });
    }

    private String end(Arguments arguments) {
        Optional<String> doubt = arguments.get(STATUS) == SessionVerdict.DONE
                ? completion.againstDone(arguments.find(ONLY_AN_ANSWER).orElse(false))
                : Optional.empty();
        if (doubt.isPresent() && !questioned) {
            questioned = true;
            throw new Problem(
                    ("Not ended. %s Check the screen, and do what is missing or end with FAIL. If all is as the"
                                    + " task wants it, end with DONE again, and the owner is told that sentence too.")
                            .formatted(doubt.get()));
        }
        terminator.end(SessionEnding.of(
                arguments.get(STATUS),
                arguments.get(RECAP) + doubt.map(" (%s)"::formatted).orElse("")));
        return "";
    }
}
