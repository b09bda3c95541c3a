package io.physiclaw.mocks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One request, whatever its wire format.
 *
 * @param losses what the provider would keep from its model, without an error
 */
public record Seen(String system, List<Message> messages, List<String> tools, List<String> losses) {
    private static final String LISTING = "id [kind] \"label\"";
    private static final Pattern ROW = Pattern.compile("(?m)^(\\d+) \\[(text|icon)] \"(.*)\" (\\[[\\d.,]+]) [\\d.]+$");

    public enum Role {
        USER,
        ASSISTANT,
        RESULT
    }

    public record Message(Role role, String text, int pictures, List<Call> calls) {}

    public record Row(int id, String kind, String label, List<Double> bbox) {
        public Call tap() {
            return Call.of("tap", Map.of("bbox", bbox));
        }
    }

    /** The model's earlier calls, as far as the history still has them. */
    public List<Call> calls() {
        return messages.stream().flatMap(message -> message.calls().stream()).toList();
    }

    /** Of all messages. */
    public String text() {
        return textOf(messages);
    }

    /** What came after the model's last reply. */
    public String news() {
        int start = messages.size();
        while (start > 0 && messages.get(start - 1).role() != Role.ASSISTANT) {
            start--;
        }
        return textOf(messages.subList(start, messages.size()));
    }

    public int pictures() {
        return messages.stream().mapToInt(Message::pictures).sum();
    }

    /** Of the newest listing. */
    public List<Row> rows() {
        String text = text();
        return ROW.matcher(text.substring(Math.max(0, text.lastIndexOf(LISTING))))
                .results()
                .map(row -> new Row(
                        Integer.parseInt(row.group(1)),
                        row.group(2),
                        row.group(3),
                        Json.parse(row.group(4))
                                .valueStream()
                                .map(JsonNode::asDouble)
                                .toList()))
                .toList();
    }

    /** The first row of the newest listing whose label holds these words. */
    public Optional<Row> row(String words) {
        return rows().stream().filter(row -> row.label().contains(words)).findFirst();
    }

    private static String textOf(List<Message> messages) {
        return messages.stream().map(Message::text).collect(Collectors.joining("\n"));
    }
}
