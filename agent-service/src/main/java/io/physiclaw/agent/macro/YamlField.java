package io.physiclaw.agent.macro;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A value in a YAML file, which can say where it is when it is wrong. */
record YamlField(String path, JsonNode value) {
    private static final int DEEPEST = 20;
    private static final ObjectMapper TREES = new ObjectMapper();

    static YamlField parse(String yaml) {
        LoadSettings settings = LoadSettings.builder()
                .setLabel(MacroFile.NAME)
                .setSchema(new CoreSchema())
                .build();
        try {
            int depth = 0;
            for (Event event : new Parse(settings).parseString(yaml)) {
                depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
                if (event instanceof AliasEvent || depth > DEEPEST) {
                    throw new Problem("A macro cannot use aliases (*name) or nest %d deep. Write it out plainly."
                            .formatted(DEEPEST));
                }
            }
            return new YamlField("", TREES.valueToTree(new Load(settings).loadFromString(yaml)));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw new Problem("It is not valid YAML: " + PromptLines.single(String.valueOf(e.getMessage()), 400), e);
        }
    }

    YamlField get(String key) {
        return new YamlField(path.isEmpty() ? key : path + "." + key, value.path(key));
    }

    Optional<YamlField> find(String key) {
        return value.has(key) ? Optional.of(get(key)) : Optional.empty();
    }

    List<String> keys() {
        if (!value.isObject()) {
            throw wrong("must hold key: value pairs");
        }
        return Lists.newArrayList(value.fieldNames());
    }

    /** A misspelt key is refused, since it could be a guard that would never be checked. */
    void allowOnly(String... allowed) {
        for (String key : keys()) {
            if (!List.of(allowed).contains(key)) {
                throw wrong("cannot hold %s, only %s".formatted(Arguments.quote(key), String.join(", ", allowed)));
            }
        }
    }

    /** Numbered from 1. */
    List<YamlField> items(int fewest, int most) {
        if (!value.isArray() || value.size() < fewest || value.size() > most) {
            throw wrong("must be a list of %s items".formatted(fewest == most ? most : fewest + " to " + most));
        }
        return IntStream.range(0, value.size())
                .mapToObj(index -> new YamlField("%s[%d]".formatted(path, index + 1), value.get(index)))
                .toList();
    }

    String text() {
        if (!value.isTextual() || value.asText().isBlank()) {
            throw wrong(
                    value.isMissingNode()
                            ? "is required"
                            : "must be some text, in quotes if it is a number or a placeholder");
        }
        return value.asText().strip();
    }

    /** Runs a check whose complaint does not say where. */
    <T> T located(Supplier<T> check) {
        try {
            return check.get();
        } catch (Problem problem) {
            throw new Problem(path + ": " + problem.getMessage(), problem);
        }
    }

    Problem wrong(String complaint) {
        return new Problem("%s %s.".formatted(path.isEmpty() ? MacroFile.NAME : path, complaint));
    }
}
