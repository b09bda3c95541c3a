package io.physiclaw.agent.skill;

import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The header and the body of a {@code SKILL.md}. The header is not YAML: each line splits at its first colon. */
record FrontMatter(Map<String, String> fields, String body) {
    private static final String FENCE = "---";
    /** Skills written for other agents fold a long description over indented lines. */
    private static final Pattern FOLDED = Pattern.compile("([>|][+-]?)?");

    static FrontMatter parse(String text) {
        List<String> lines = TextCleaner.file(text).strip().lines().toList();
        List<String> bare = lines.stream().map(PromptLines::single).toList();
        int end = bare.isEmpty() || !bare.get(0).equals(FENCE)
                ? 0
                : bare.subList(1, bare.size()).indexOf(FENCE) + 1;
        if (end == 0) {
            throw new Problem("SKILL.md must start with a name: line and a description: line, between two --- lines.");
        }
        Map<String, String> fields = new HashMap<>();
        for (int index = 1; index < end; index++) {
            String[] halves = bare.get(index).split(":", 2);
            if (halves.length == 2) {
                String value = halves[1].strip();
                if (FOLDED.matcher(value).matches()) {
                    value = lines.subList(index + 1, end).stream()
                            .takeWhile(line -> line.isEmpty() || Character.isWhitespace(line.charAt(0)))
                            .collect(Collectors.joining(" "));
                }
                fields.putIfAbsent(
                        halves[0].strip().toLowerCase(Locale.ROOT),
                        PromptLines.single(value).replaceFirst("^([\"'])(.*)\\1$", "$2"));
            }
        }
        String body = String.join("\n", lines.subList(end + 1, lines.size())).strip();
        if (body.isEmpty()) {
            throw new Problem("SKILL.md has no instructions. Write them below the second --- line.");
        }
        return new FrontMatter(fields, body);
    }

    /** The mark comes first, where nothing that a model wrote can precede it. */
    static String byAgent(String name, String description, String body) {
        return "---\nauthor: agent\nname: %s\ndescription: %s\n---\n\n%s\n"
                .formatted(name, PromptLines.single(description), body.strip());
    }

    boolean isAgents() {
        return find("author").filter("agent"::equalsIgnoreCase).isPresent();
    }

    String description() {
        return find("description")
                .orElseThrow(() -> new Problem("SKILL.md has no description: line. Add one that says when to use it."));
    }

    Optional<String> find(String key) {
        return Optional.ofNullable(fields.get(key)).filter(value -> !value.isEmpty());
    }
}
