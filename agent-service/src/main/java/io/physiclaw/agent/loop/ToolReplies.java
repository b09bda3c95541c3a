package io.physiclaw.agent.loop;

import io.physiclaw.proto.tools.ToolReply;
import java.util.Base64;
import java.util.Optional;

/** Converts a tool's reply to the form that a model is sent. */
final class ToolReplies {
    static final String JPEG = "image/jpeg";

    private ToolReplies() {}

    static String text(ToolReply reply) {
        return ((reply.getFailed() ? "Error: " : "") + reply.getReport() + "\n" + reply.getListing()).strip();
    }

    static String firstView(ToolReply reply) {
        return "The screen now:\n" + reply.getListing();
    }

    static Optional<String> picture(ToolReply reply) {
        return Optional.of(reply.getView().getAnnotatedJpeg())
                .filter(jpeg -> !jpeg.isEmpty())
                .map(jpeg -> Base64.getEncoder().encodeToString(jpeg.toByteArray()));
    }
}
