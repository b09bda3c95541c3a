package io.physiclaw.orchestrator.mcp;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The form by which a client asks its user about a payment, which is alike in every revision. */
final class Elicitation {
    static final String FIELD = "approve";

    /** Some clients accept a form that has no field without showing it. */
    static final Map<String, Object> FORM = Map.of(
            "type",
            "object",
            "properties",
            Map.of(FIELD, Map.of("type", "boolean", "title", "Approve this payment", "default", false)),
            "required",
            List.of(FIELD));

    enum Answer {
        YES,
        NO,
        NONE
    }

    private Elicitation() {}

    /** @param action a constant of either revision's type */
    static Answer answer(@Nullable Enum<?> action, @Nullable Map<String, Object> content) {
        return switch (action == null ? "" : action.name()) {
            case "ACCEPT" -> content != null && Boolean.TRUE.equals(content.get(FIELD)) ? Answer.YES : Answer.NO;
            case "DECLINE" -> Answer.NO;
            default -> Answer.NONE;
        };
    }
}
