package io.physiclaw.mocks;

import static io.physiclaw.mocks.Rejection.rejectIf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers a request's messages and tools, under the rules that all providers share. */
final class Transcript {
    private final List<Seen.Message> messages = new ArrayList<>();
    private final List<String> tools = new ArrayList<>();
    private final Set<String> unanswered = new HashSet<>();
    private final List<String> system = new ArrayList<>();

    private final List<String> losses = new ArrayList<>();

    void loseIf(boolean lost, String what) {
        if (lost) {
            losses.add(what);
        }
    }

    /** Whether the user spoke after one of the model's calls, which begins a new turn. */
    boolean hasUserAfterCall() {
        return messages.stream()
                .dropWhile(message -> message.calls().isEmpty())
                .anyMatch(message -> message.role() == Seen.Role.USER);
    }

    void system(String text) {
        requireAnswered();
        system.add(text);
    }

    void tool(String name, JsonNode schema) {
        requireName(name);
        rejectIf(
                !schema.isMissingNode() && !schema.path("type").asText().equalsIgnoreCase("object"),
                "The schema of " + name + " must have the type object.");
        rejectIf(tools.contains(name), "Tool names must be unique.");
        tools.add(name);
    }

    void user(String text, int pictures) {
        requireAnswered();
        messages.add(new Seen.Message(Seen.Role.USER, text, pictures, List.of()));
    }

    /** @param calls by id */
    void assistant(String text, List<Map.Entry<String, Call>> calls) {
        requireAnswered();
        for (var call : calls) {
            requireName(call.getValue().name());
            rejectIf(call.getKey().isEmpty() || !unanswered.add(call.getKey()), "Each call needs an id of its own.");
        }
        messages.add(new Seen.Message(
                Seen.Role.ASSISTANT,
                text,
                0,
                calls.stream().map(Map.Entry::getValue).toList()));
    }

    void result(String id, String text, int pictures) {
        rejectIf(!unanswered.remove(id), "The result " + id + " answers no open call of the message before it.");
        messages.add(new Seen.Message(Seen.Role.RESULT, text, pictures, List.of()));
    }

    Seen seen() {
        requireAnswered();
        rejectIf(messages.isEmpty(), "At least one message is required.");
        return new Seen(String.join("\n", system), List.copyOf(messages), List.copyOf(tools), List.copyOf(losses));
    }

    void requireAnswered() {
        rejectIf(!unanswered.isEmpty(), "The calls " + unanswered + " have no result directly after them.");
    }

    private static void requireName(String name) {
        rejectIf(!name.matches("[A-Za-z0-9_-]{1,64}"), "The tool name " + name + " does not match the pattern.");
    }
}
