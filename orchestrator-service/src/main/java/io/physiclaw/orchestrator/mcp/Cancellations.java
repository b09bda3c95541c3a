package io.physiclaw.orchestrator.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.grpc.Context;
import java.time.Duration;

/** Gives each tool call a context that {@code notifications/cancelled} ends, since the SDK ignores that message. */
final class Cancellations {
    private static final Duration LONGER_THAN_ANY_CALL = Duration.ofMinutes(2);

    private record Request(String session, JsonNode id) {}

    // A cancellation may overtake its call, so either may make the entry.
    private final LoadingCache<Request, Context.CancellableContext> contexts = CacheBuilder.newBuilder()
            .expireAfterWrite(LONGER_THAN_ANY_CALL)
            .build(CacheLoader.from(Context.ROOT::withCancellation));

    /** Acts on the message if it is a cancellation. Returns the context to handle it in. */
    Context notice(String session, JsonNode message) {
        String method = message.path("method").asText();
        if (method.equals("notifications/cancelled")) {
            contexts.getUnchecked(new Request(session, message.at("/params/requestId")))
                    .cancel(null);
        }
        return method.equals("tools/call")
                ? contexts.getUnchecked(new Request(session, message.path("id")))
                : Context.ROOT;
    }
}
