package io.physiclaw.agent.claude;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import io.physiclaw.agent.provider.Usage;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What the {@code claude} command is given to run one session. */
public record ClaudeAssignment(
        String instructions,
        String task,
        List<ToolSpecification> tools,
        Handler handler,
        Listener listener,
        Instant deadline) {

    /** Runs the calls, one at a time, on a thread that is not the session's. None starts after the run has ended. */
    @FunctionalInterface
    public interface Handler {
        /** @param reply names the model's reply that held the call */
        Answer run(ToolExecutionRequest call, String reply);
    }

    /** @param last whether the session is over with this call, so that the command is ended */
    public record Answer(String text, Optional<Picture> picture, boolean failed, boolean last) {}

    public record Picture(String base64, String mimeType) {}

    @FunctionalInterface
    public interface Listener {
        /** Told what was spent since it was last told. Returns whether the run may go on. */
        boolean spent(Usage usage);

        /** Told what the model said instead of calling a tool. */
        default void endedWithText(String words) {}
    }
}
