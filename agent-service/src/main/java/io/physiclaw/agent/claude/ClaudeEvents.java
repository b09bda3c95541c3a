package io.physiclaw.agent.claude;

import com.fasterxml.jackson.databind.JsonNode;
import io.physiclaw.agent.provider.LenientJson;
import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.provider.ModelFailure.Reason;
import io.physiclaw.agent.provider.Usage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads the command's stream-json. Only the partial messages count a reply's output in full. */
final class ClaudeEvents {

    private final ClaudeCallBroker broker;
    private String replyId = "";
    private Usage counted = Usage.NONE;
    private boolean refused;
    private boolean started;
    private String lastText = "";
    private Duration pause = Duration.ZERO;

    ClaudeEvents(ClaudeCallBroker broker) {
        this.broker = broker;
    }

    void read(String line) {
        JsonNode event = LenientJson.parse(line);
        broker.noteActivity();
        try {
            switch (event.path("type").asText()) {
                case "system" -> readNotice(event);
                case "stream_event" -> readPartial(event.path("event"));
                case "assistant" -> readReply(event.path("message"));
                case "rate_limit_event" -> readLimit(event.path("rate_limit_info"));
                case "result" -> end(event);
                case "" -> lastText = line.isBlank() ? lastText : line;
                default -> {}
            }
        } catch (RuntimeException e) {
            broker.fail(e);
        }
    }

    void exited(int status) {
        String what = "The claude command ended with status %d (%s).".formatted(status, quote(lastText));
        broker.fail(
                started
                        ? new ModelFailure(Reason.GAVE_UP, what, pause)
                        : new ModelFailure(Reason.INCURABLE, what + " Run `claude update`, or check claude.command."));
    }

    private void readNotice(JsonNode event) {
        if (LenientJson.has(event, "subtype", "init")) {
            checkTools(event);
        } else if (LenientJson.has(event, "subtype", "compact_boundary")) {
            // The request that summarises the history is reported only by the sizes before and after.
            JsonNode sizes = event.path("compact_metadata");
            broker.spent(new Usage(
                    sizes.path("pre_tokens").asLong(),
                    0,
                    sizes.path("post_tokens").asLong()));
        }
    }

    private void readLimit(JsonNode limit) {
        pause = LenientJson.has(limit, "status", "rejected") && limit.has("resetsAt")
                ? Duration.between(
                        Instant.now(),
                        Instant.ofEpochSecond(limit.path("resetsAt").asLong()))
                : Duration.ZERO;
    }

    private void checkTools(JsonNode event) {
        started = true;
        Map<Boolean, List<String>> ours = event.path("tools")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.partitioningBy(tool -> tool.startsWith("mcp__" + ToolEndpoint.NAME + "__")));
        List<String> others = ours.getOrDefault(false, List.of());
        if (!others.isEmpty()) {
            throw new ModelFailure(
                    Reason.INCURABLE,
                    "The claude command kept tools of its own (%s), so it was ended. Run `claude update`."
                            .formatted(quote(String.join(", ", others))));
        }
        if (event.path("tools").isEmpty()) {
            throw new ModelFailure(
                    Reason.INCURABLE,
                    "The claude command did not connect to the session's tools. Check that its policy allows MCP servers.");
        }
    }

    private void readPartial(JsonNode event) {
        if (LenientJson.has(event, "type", "message_start")) {
            readReply(event.path("message"));
        } else if (LenientJson.has(event, "type", "message_delta")) {
            refused = LenientJson.has(event.path("delta"), "stop_reason", "refusal");
            count(event.path("usage"));
        }
    }

    private void readReply(JsonNode message) {
        if (!LenientJson.has(message, "id", replyId)) {
            replyId = message.path("id").asText();
            counted = Usage.NONE;
        }
        message.path("content")
                .forEach(block -> broker.announce(block.path("id").asText(), replyId));
        count(message.path("usage"));
    }

    /** Each report is a running total of one reply. */
    private void count(JsonNode report) {
        Usage total = Usage.ofAnthropic(report);
        var added = new Usage(
                Math.max(0, total.freshInput() - counted.freshInput()),
                Math.max(0, total.cachedInput() - counted.cachedInput()),
                Math.max(0, total.output() - counted.output()));
        if (!added.equals(Usage.NONE)) {
            counted = counted.plus(added);
            broker.spent(added);
        }
    }

    private void end(JsonNode result) {
        String words =
                result.path("result").asText(result.path("errors").path(0).asText());
        String what = "The claude command failed (%s).".formatted(quote(words));
        if (refused) {
            throw new ModelFailure(Reason.FILTERED, "The model's provider refused to answer, for its content.");
        } else if (!result.path("is_error").asBoolean()) {
            broker.endedWithText(words);
        } else if (words.matches("(?is).*prompt is too long.*")) {
            throw new ModelFailure(Reason.OVERFLOW, what);
        } else if (words.matches("(?is).*(/login|authenticat|api key|credit balance|selected model).*")) {
            throw new ModelFailure(
                    Reason.INCURABLE, what + " Run `claude` to check its login, its credit and the model's name.");
        } else {
            throw new ModelFailure(Reason.GAVE_UP, what, pause);
        }
    }

    private static String quote(String words) {
        return '"' + ModelFailure.excerpt(words) + '"';
    }
}
