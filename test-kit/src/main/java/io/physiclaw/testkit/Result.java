package io.physiclaw.testkit;

import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.common.Problem;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tool's result, read as a model would read it. */
public record Result(List<McpSchema.Content> blocks, boolean failed, Optional<Problem.Kind> failure) {
    private static final Pattern ROW = Pattern.compile("(?m)^\\d+ \\[(text|icon)] \"(.*)\" \\[([\\d.,]+)] [\\d.]+$");

    public record Row(String kind, String label, Box box) {}

    public String text() {
        return blocks.stream()
                .flatMap(block -> block instanceof McpSchema.TextContent text ? Stream.of(text.text()) : Stream.empty())
                .collect(Collectors.joining("\n"));
    }

    public Optional<byte[]> picture() {
        return blocks.stream()
                .flatMap(block ->
                        block instanceof McpSchema.ImageContent image ? Stream.of(image.data()) : Stream.empty())
                .findFirst()
                .map(Base64.getDecoder()::decode);
    }

    /** The text alone. */
    public List<Row> rows() {
        return listed().stream().filter(row -> row.kind().equals("text")).toList();
    }

    public List<Row> listed() {
        return ROW.matcher(text())
                .results()
                .map(row -> new Row(
                        row.group(1),
                        row.group(2),
                        Box.of(Stream.of(row.group(3).split(",", -1))
                                .map(Double::valueOf)
                                .toList())))
                .toList();
    }

    public Box boxOf(String label) {
        return rows().stream()
                .filter(row -> row.label().contains(label))
                .map(Row::box)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No row says \"%s\":\n%s".formatted(label, text())));
    }

    public Result orFail() {
        if (failed) {
            throw new IllegalStateException(text());
        }
        return this;
    }
}
