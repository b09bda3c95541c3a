package io.physiclaw.agent.routine;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.screen.ScreenContents;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Records a session's calls, up to the first that cannot be replayed without a model. */
public final class RoutineRecording {
    private static final int MOST_STEPS = 40;
    private static final Set<String> PASSED_OVER = Set.of("unlock_phone", "load_skill", "end_session");

    private final Replayable replayable;
    private final List<RoutineStep> steps = new ArrayList<>();
    private boolean over;

    public RoutineRecording(String task) {
        replayable = new Replayable(task);
    }

    public void add(
            String note, String tool, ObjectNode arguments, ResolvedAction action, View before, ToolReply reply) {
        if (PASSED_OVER.contains(tool)) {
            return;
        }
        over |= steps.size() == MOST_STEPS
                || reply.getFailed()
                || !replayable.includes(tool, arguments, action, before);
        if (!over) {
            steps.add(new RoutineStep(
                    note,
                    tool,
                    action.withoutIds(arguments).toString(),
                    ScreenContents.of(before),
                    steps.isEmpty() && tool.equals("open_app")));
        }
    }

    List<RoutineStep> steps() {
        return List.copyOf(steps);
    }
}
