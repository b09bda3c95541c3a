package io.physiclaw.agent.macro;

import io.physiclaw.proto.tools.ToolReply;
import java.time.Duration;

/** How a macro calls the phone's tools. Its calls pass the same guards and journal as a model's. */
public interface MacroPhone {
    /** A refusal is a failed reply. A {@link Problem} means that the tip may have touched. Either stops the macro. */
    ToolReply call(String tool, String argumentsJson);

    /** May return early if the session ends, and then no later call is made. */
    void pause(Duration time);
}
