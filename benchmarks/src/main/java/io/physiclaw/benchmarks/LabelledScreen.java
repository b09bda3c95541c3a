package io.physiclaw.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A screenshot, and the JSON file beside it that says where its strings are. */
record LabelledScreen(Path picture, Path labelFile, List<Label> labels) {
    private static final ObjectMapper JSON = new ObjectMapper();

    record Label(String text, Box box) {}

    record Match(Result.Row row, Label label) {}

    static List<LabelledScreen> in(Path folder, String glob) throws IOException {
        List<LabelledScreen> screens = new ArrayList<>();
        try (var pictures = Files.newDirectoryStream(folder, glob + ".{jpg,png}")) {
            for (Path picture : pictures) {
                Path labelFile = picture.resolveSibling(MoreFiles.getNameWithoutExtension(picture) + ".json");
                screens.add(new LabelledScreen(picture, labelFile, labelsIn(labelFile)));
            }
        }
        screens.sort(Comparator.comparing(LabelledScreen::picture));
        return screens;
    }

    /**
     * Rows whose text equals a label's. Only text that stands once among the rows and once among the labels counts, so
     * that a row is paired with its label without looking at where it is.
     */
    List<Match> matches(List<Result.Row> rows) {
        Map<String, List<Label>> labelsByText =
                labels.stream().collect(Collectors.groupingBy(label -> plain(label.text())));
        List<String> listed = rows.stream().map(row -> plain(row.label())).toList();
        return rows.stream()
                .filter(row -> Collections.frequency(listed, plain(row.label())) == 1)
                .flatMap(row -> {
                    List<Label> same = labelsByText.getOrDefault(plain(row.label()), List.of());
                    return same.size() == 1 ? Stream.of(new Match(row, same.get(0))) : Stream.empty();
                })
                .toList();
    }

    private static List<Label> labelsIn(Path file) throws IOException {
        return JSON.readTree(file.toFile())
                .path("elements")
                .valueStream()
                .filter(element -> element.path("kind").asText().equals("text"))
                .map(element -> new Label(
                        element.path("text").asText(),
                        Box.of(element.path("bbox")
                                .valueStream()
                                .map(JsonNode::asDouble)
                                .toList())))
                .toList();
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\s", "");
    }
}
