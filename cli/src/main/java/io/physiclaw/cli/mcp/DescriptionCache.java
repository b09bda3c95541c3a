package io.physiclaw.cli.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What the server last said of itself and its tools. A desktop app asks once, as it starts, and that may be before the
 * server does.
 */
record DescriptionCache(Path folder, Terminal terminal) {
    record Cached(JsonNode result) {}

    /** The server's own response, or else its last one. */
    ObjectNode respond(String method, Upstream.Outcome outcome) {
        var file = VersionedFile.disposable(folder.resolve(method.replace('/', '-') + ".json"), Cached.class, 1);
        if (outcome instanceof Upstream.Answered answered) {
            Optional.ofNullable(answered.response().get("result")).ifPresent(result -> store(file, result));
            return answered.response();
        }
        String reason = ((Upstream.Unanswered) outcome).reason();
        terminal.warn(reason);
        return load(file)
                .map(cached -> BridgeMessages.result(cached.result()))
                .orElseGet(() -> BridgeMessages.error(ErrorCodes.INTERNAL_ERROR, reason));
    }

    private void store(VersionedFile<Cached> file, JsonNode result) {
        try {
            file.write(new Cached(result));
        } catch (Problem problem) {
            terminal.warn(problem.getMessage());
        }
    }

    private Optional<Cached> load(VersionedFile<Cached> file) {
        try {
            return file.read();
        } catch (Problem problem) {
            terminal.warn(problem.getMessage());
            return Optional.empty();
        }
    }
}
