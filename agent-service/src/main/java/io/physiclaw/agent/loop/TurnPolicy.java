package io.physiclaw.agent.loop;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.session.SessionLog;
import io.physiclaw.agent.session.SessionTerminator;
import io.physiclaw.agent.session.ToolDispatcher;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.proto.tools.ToolReply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds a model to one note and one action a turn, and to the session's limits. The note may come beside the action,
 * in the reply before it, as its argument or as the reply's text, since some models cannot call two tools at once.
 */
final class TurnPolicy {
    static final String NOTE_ARGUMENT = "note";

    static final String SCRATCHPAD_ARGUMENT = "scratchpad";
    static final String LOAD_SKILL = "load_skill";

    /** Most tasks begin with both, and no skill could advise against opening its app. */
    private static final List<String> MAY_SHARE_A_REPLY = List.of("open_app", LOAD_SKILL);

    private static final int LONGEST_SCRATCHPAD = 8192;
    private static final int LONGEST_NOTE = 300;
    private static final int MOST_FAULTS_IN_A_ROW = 5;
    private static final Parameter<String> SUMMARY =
            Parameter.text("summary", 4000, "One line: what you see, and what you do next.");
    private static final Parameter<String> SCRATCHPAD = Parameter.text(
                    SCRATCHPAD_ARGUMENT,
                    LONGEST_SCRATCHPAD,
                    "Replaces your scratchpad, which outlasts the turns that are folded away.")
            .optional();

    private final ToolDispatcher dispatcher;
    private final SessionLog log;
    private final SessionTerminator terminator;
    private final int mostTurns;
    private final LocalTool noteTool = new LocalTool(
            "note",
            "Record a note, where you cannot give it as another tool's argument.",
            List.of(SUMMARY, SCRATCHPAD),
            this::takeNote);
    private Optional<String> note = Optional.empty();
    private String scratchpad = "";
    private String lastReplyThatActed = "";
    private final List<String> itsActions = new ArrayList<>();
    private int taken;
    private int faults;

    TurnPolicy(ToolDispatcher dispatcher, SessionLog log, SessionTerminator terminator, int mostTurns) {
        this.dispatcher = dispatcher;
        this.log = log;
        this.terminator = terminator;
        this.mostTurns = mostTurns;
    }

    List<ToolSpecification> tools() {
        return ToolSpecifications.of(noteTool, dispatcher.tools());
    }

    String scratchpad() {
        return scratchpad;
    }

    /** Ends the session if its budget is spent. */
    boolean mayGoOn() {
        log.budgetExhausted().map(SessionEnding::failed).ifPresent(terminator::end);
        return !terminator.isOver();
    }

    /** A reply for each of the calls, of which at most one action on the phone has been run. */
    List<ToolReply> take(List<ToolExecutionRequest> calls, String text, boolean withPicture) {
        boolean alreadyNoted = note.isPresent();
        Map<ToolExecutionRequest, ToolReply> replies = new HashMap<>();
        calls.stream().filter(this::isNote).forEach(call -> replies.put(call, answerNote(call)));
        List<ToolExecutionRequest> actions =
                calls.stream().filter(call -> !isNote(call)).toList();
        if (areOneTurn(Lists.transform(actions, ToolExecutionRequest::name))) {
            // The reply's note is for the action on the phone.
            actions.stream()
                    .sorted(Comparator.comparing(call -> call.name().equals(LOAD_SKILL)))
                    .forEach(call -> replies.put(call, act(call, text, withPicture)));
        } else if (!actions.isEmpty()) {
            ToolReply refusal = fault("a reply may hold only one action. Choose one.");
            actions.forEach(call -> replies.put(call, refusal));
        } else if (calls.isEmpty() || alreadyNoted || note.isEmpty()) {
            countFault();
        }
        return calls.stream().map(replies::get).toList();
    }

    /** For calls that arrive one by one. Any action after a reply's first was chosen without seeing what that did. */
    ToolReply takePartOf(String reply, ToolExecutionRequest call) {
        if (!isNote(call)) {
            if (!reply.equals(lastReplyThatActed)) {
                lastReplyThatActed = reply;
                itsActions.clear();
            }
            itsActions.add(call.name());
            if (!areOneTurn(itsActions)) {
                return ToolDispatcher.refusal("Not done: a reply may hold only one action.");
            }
        }
        return take(List.of(call), "", true).get(0);
    }

    private static boolean areOneTurn(List<String> tools) {
        return tools.size() == 1 || (tools.size() == 2 && tools.containsAll(MAY_SHARE_A_REPLY));
    }

    private ToolReply act(ToolExecutionRequest call, String text, boolean withPicture) {
        Optional<ObjectNode> parsed = ToolDispatcher.parse(Strings.nullToEmpty(call.arguments()));
        if (parsed.isEmpty()) {
            return fault("the arguments must be one JSON object, and not a very long one.");
        }
        ObjectNode arguments = parsed.get();
        Optional<String> said = Stream.of(
                        arguments.path(NOTE_ARGUMENT).asText(""),
                        note.orElse(""),
                        text,
                        arguments.path("recap").asText(""),
                        call.name().equals(LOAD_SKILL) ? "Read a skill" : "")
                .map(PromptLines::single)
                .filter(words -> !words.isEmpty())
                .findFirst();
        if (said.isEmpty()) {
            return fault("it had no note. Call it again with a `note` argument.");
        }
        arguments.remove(NOTE_ARGUMENT);
        String newPad = arguments.path(SCRATCHPAD_ARGUMENT).asText("");
        scratchpad = newPad.isEmpty() ? scratchpad : PromptLines.clipped(newPad, LONGEST_SCRATCHPAD);
        arguments.remove(SCRATCHPAD_ARGUMENT);
        note = Optional.empty();
        faults = 0;
        String kept = PromptLines.clipped(said.get(), LONGEST_NOTE);
        ToolReply reply = dispatcher.forModel(kept, call.name(), arguments, withPicture);
        if (!kept.equals(said.get()) && !terminator.isOver()) {
            reply = ToolDispatcher.warned(
                    reply,
                    "Your note was cut at %d characters. Longer things go in the scratchpad.".formatted(LONGEST_NOTE));
        }
        if (++taken >= mostTurns) {
            terminator.end(
                    SessionEnding.failed("The session reached engine.max_turns, which is %d.".formatted(mostTurns)));
        }
        return reply;
    }

    private boolean isNote(ToolExecutionRequest call) {
        return call.name().equals(noteTool.name());
    }

    private ToolReply answerNote(ToolExecutionRequest call) {
        try {
            return ToolReply.newBuilder()
                    .setReport(noteTool.call(Strings.nullToEmpty(call.arguments())))
                    .build();
        } catch (Problem problem) {
            return ToolDispatcher.refusal(problem.getMessage());
        }
    }

    private String takeNote(Arguments arguments) {
        note = Optional.of(arguments.get(SUMMARY));
        scratchpad = arguments.find(SCRATCHPAD).orElse(scratchpad);
        return "Noted.";
    }

    private ToolReply fault(String reason) {
        countFault();
        return ToolDispatcher.refusal("Nothing was done: " + reason);
    }

    private void countFault() {
        if (++faults >= MOST_FAULTS_IN_A_ROW) {
            terminator.end(SessionEnding.failed(
                    "%d replies in a row from the model were not one note and one action. Check with `physiclaw models test` that it can call tools, or try a stronger one."
                            .formatted(faults)));
        }
    }
}
