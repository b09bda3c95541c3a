package io.physiclaw.cli.rig;

import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a tool returned. */
public record ToolResult(CallToolResult result) {
    public boolean failed() {
        return Boolean.TRUE.equals(result.isError());
    }

    public boolean ranOutOfTime() {
        return result.meta() != null && "out_of_time".equals(result.meta().get("physiclaw/failure"));
    }

    public List<String> texts() {
        return blocks(TextContent.class).map(TextContent::text).toList();
    }

    /** A JPEG. */
    public Optional<byte[]> picture() {
        return blocks(ImageContent.class)
                .findFirst()
                .map(image -> Base64.getDecoder().decode(image.data()));
    }

    private <T> Stream<T> blocks(Class<T> kind) {
        return result.content().stream().filter(kind::isInstance).map(kind::cast);
    }
}
