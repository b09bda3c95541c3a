package io.physiclaw.agent.memory;

import com.google.common.base.Splitter;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.WritableFolder;
import io.physiclaw.common.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads and writes {@code memory.md}, which has one fact on each line. The agent's lines start with a mark, and it can
 * change no others.
 */
record Facts(WritableFolder folder, MemoryFiles files) {
    static final String MARK = "(agent) ";
    private static final String FILE = "memory.md";
    /** With their bullets, all of the agent's facts fit into the prompt. */
    private static final int MOST_CHARACTERS = 3900;

    private static final Pattern MARKED = Pattern.compile("\uFEFF?\\s*(?:[-*]\\s+)?\\(agent\\)(.*)", Pattern.DOTALL);
    private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\n|\r(?!\n))");

    List<String> byOwner() {
        return lines().filter(line -> agentsFact(line).isEmpty()).toList();
    }

    List<String> byAgent() {
        return lines().flatMap(line -> agentsFact(line).stream()).toList();
    }

    void add(String text) {
        String fact = fact(text);
        folder.edit(
                FILE,
                before -> agentsFacts(before).anyMatch(fact::equals)
                        ? before
                        : bounded(before, withLine(before, MARK + fact)));
    }

    void replace(String words, Optional<String> text) {
        String sought = fact(words);
        folder.edit(FILE, before -> {
            List<String> lines = new ArrayList<>(Splitter.on(AFTER_LINE_END).splitToList(before));
            List<String> holding = linesWhere(lines, fact -> fact.contains(sought));
            List<String> found = holding.size() > 1 ? linesWhere(lines, sought::equals) : holding;
            if (found.isEmpty()) {
                throw new Problem(
                        holding.isEmpty()
                                ? "None of the facts that you saved holds those words. Only the owner can change the owner's lines."
                                : "%d of your facts hold those words. Give more of the one that you mean."
                                        .formatted(holding.size()));
            }
            lines.set(
                    lines.indexOf(found.get(0)),
                    text.map(fact -> MARK + fact(fact) + lineEnd(before)).orElse(""));
            return bounded(before, String.join("", lines));
        });
    }

    static String withLine(String text, String line) {
        return text + (text.isEmpty() || text.endsWith("\n") ? "" : lineEnd(text)) + line + lineEnd(text);
    }

    private static String lineEnd(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    private Stream<String> lines() {
        return files.lines("memory/" + FILE).stream();
    }

    private static String fact(String text) {
        String line = PromptLines.single(text);
        if (line.isEmpty()) {
            throw new Problem("A fact needs some words.");
        }
        return line;
    }

    private static List<String> linesWhere(List<String> lines, Predicate<String> fact) {
        return lines.stream()
                .filter(line -> agentsFact(line).filter(fact).isPresent())
                .toList();
    }

    private static String bounded(String before, String after) {
        if (size(after) > Math.max(MOST_CHARACTERS, size(before))) {
            throw new Problem("Your memory is full. Shorten or forget a fact with update_memory first.");
        }
        return after;
    }

    private static int size(String text) {
        return agentsFacts(text)
                .mapToInt(fact -> "- \n".length() + fact.length())
                .sum();
    }

    private static Stream<String> agentsFacts(String text) {
        return text.lines().flatMap(line -> agentsFact(line).stream());
    }

    private static Optional<String> agentsFact(String line) {
        Matcher marked = MARKED.matcher(line);
        return marked.matches() ? Optional.of(PromptLines.single(marked.group(1))) : Optional.empty();
    }
}
