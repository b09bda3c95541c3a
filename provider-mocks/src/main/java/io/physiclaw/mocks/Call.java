package io.physiclaw.mocks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** @param arguments JSON. The OpenAI formats carry it as text, so there it may be malformed. */
public record Call(String name, String arguments) {
    public static Call of(String name) {
        return new Call(name, "{}");
    }

    public static Call of(String name, Map<String, ?> arguments) {
        return new Call(name, Json.tree(arguments).toString());
    }

    /** Of a task that needed no change, so that a DONE is not questioned. */
    public static Call endSession(String status, String recap) {
        return of("end_session", Map.of("status", status, "recap", recap, "only_an_answer", true));
    }

    public JsonNode json() {
        return Json.parse(arguments);
    }
}
