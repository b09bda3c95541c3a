package io.physiclaw.agent.session;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.phone.PhoneLease;
import io.physiclaw.agent.provider.LenientJson;
import io.physiclaw.agent.routine.RoutineRecording;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.agent.tool.Toolset;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.View;
import java.util.Optional;

/** Runs every tool call of a model, the {@code claude} command or a macro: it applies the guards and writes the journal. */
public final class ToolDispatcher {

    private static final int LONGEST_ARGUMENTS = 20_000;

    private final PhoneLease lease;
    private final SessionLog log;
    private final SessionTerminator terminator;
    private final RepeatGuard repeats;
    private final RerunGuard reruns;
    private final Toolset tools;
    private final RoutineRecording recording;
    private ToolReply latestView = ToolReply.getDefaultInstance();
    private int views;

    ToolDispatcher(
            PhoneLease lease,
            SessionLog log,
            SessionTerminator terminator,
            RepeatGuard repeats,
            RerunGuard reruns,
            Toolset tools,
            RoutineRecording recording) {
        this.recording = recording;
        this.lease = lease;
        this.log = log;
        this.terminator = terminator;
        this.repeats = repeats;
        this.reruns = reruns;
        this.tools = tools;
    }

    /** Empty if they are not one JSON object. */
    public static Optional<ObjectNode> parse(String argumentsJson) {
        return argumentsJson.length() <= LONGEST_ARGUMENTS
                        && LenientJson.parse(argumentsJson.isBlank() ? "{}" : argumentsJson)
                                instanceof ObjectNode object
                ? Optional.of(object)
                : Optional.empty();
    }

    public Toolset tools() {
        return tools;
    }

    /** The last reply that had a view. */
    public ToolReply latestView() {
        return latestView;
    }

    public ToolReply forModel(String note, String tool, ObjectNode arguments, boolean withPicture) {
        if (!withPicture && tools.findOnPhone(tool).isPresent()) {
            arguments.put("picture", false);
        }
        try {
            return dispatch(note, tool, arguments, true);
        } catch (LinkLost lost) {
            return refusal(lost.getMessage());
        }
    }

    /** @throws LinkLost if no reply came, which ends the session */
    ToolReply forScript(String note, String tool, String argumentsJson) {
        return dispatch(
                note, tool, parse(argumentsJson).orElseThrow(() -> new Problem("Its arguments are too long.")), false);
    }

    /** After the session's end, so no guard applies. */
    void leavePhone() {
        int turn = log.recordCall("Leave the phone on its home screen", "home_screen", "{}", Optional.empty());
        log.recordResult(turn, lease.call("home_screen", "{}"));
    }

    private ToolReply dispatch(String note, String tool, ObjectNode arguments, boolean byModel) {
        if (terminator.isOver()) {
            return refusal("Not done: the session has ended.");
        }
        View before = latestView.getView();
        ResolvedAction action = ResolvedAction.of(tool, arguments, tools.takesTarget(tool), before);
        boolean harmless = tools.isHarmless(tool);
        Optional<String> asRepeat = byModel || !harmless ? repeats.refusal(action) : Optional.empty();
        Optional<String> warning = repeats.warning(action);
        Optional<String> asRerun = asRepeat.isEmpty() ? reruns.refusal(action, byModel) : Optional.empty();
        boolean touches = !harmless && asRepeat.isEmpty() && asRerun.isEmpty();

        int turn = log.recordCall(
                note, tool, arguments.toString(), Optional.of(action).filter(any -> touches));
        ToolReply reply = asRepeat.map(ToolDispatcher::refusal)
                .or(() -> asRerun.map(reason -> withFreshView(refusal(reason))))
                .orElseGet(() -> {
                    ToolReply done = perform(tool, arguments.toString());
                    return warning.map(text -> warned(done, text)).orElse(done);
                });
        log.recordResult(turn, reply);
        recording.add(note, tool, arguments, action, before, reply);

        if (!reply.getApprovalId().isEmpty()) {
            terminator.end(SessionEnding.awaitingApproval(reply.getApprovalId()));
        } else if (repeats.shouldGiveUp()) {
            terminator.end(
                    SessionEnding.failed("The model kept repeating actions that led nowhere, so it was stopped."));
        }
        return reply;
    }

    private ToolReply perform(String tool, String argumentsJson) {
        if (tools.findOnPhone(tool).isPresent()) {
            return callPhone(tool, argumentsJson);
        }
        int viewsBefore = views;
        ToolReply reply;
        try {
            LocalTool local = tools.findLocal(tool)
                    .orElseThrow(() -> new Problem("This session has no tool %s.".formatted(Arguments.quote(tool))));
            reply = ToolReply.newBuilder().setReport(local.call(argumentsJson)).build();
        } catch (Problem problem) {
            reply = refusal(problem.getMessage());
        }
        return views == viewsBefore ? reply : withView(reply, latestView);
    }

    private ToolReply callPhone(String tool, String argumentsJson) {
        try {
            ToolReply reply = lease.call(tool, argumentsJson);
            if (reply.hasView()) {
                latestView = reply;
                views++;
                repeats.saw(tool, reply);
            }
            return reply;
        } catch (LinkLost lost) {
            terminator.abort(SessionEnding.cutShort(lost.getMessage()));
            throw lost;
        }
    }

    private ToolReply withFreshView(ToolReply reply) {
        ToolReply look = callPhone("peek", "{}");
        if (!look.hasView()) {
            terminator.end(SessionEnding.cutShort(look.getReport()));
            return reply;
        }
        return withView(reply, look);
    }

    private static ToolReply withView(ToolReply reply, ToolReply look) {
        return reply.toBuilder()
                .setView(look.getView())
                .setListing(look.getListing())
                .build();
    }

    public static ToolReply warned(ToolReply reply, String warning) {
        return reply.toBuilder()
                .setReport((reply.getReport() + "\n" + warning).strip())
                .build();
    }

    public static ToolReply refusal(String reason) {
        return ToolReply.newBuilder().setFailed(true).setReport(reason).build();
    }
}
