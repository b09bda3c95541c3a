package io.physiclaw.cli.agent;

import static io.physiclaw.cli.terminal.Terminal.plain;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.proto.library.SkillList;
import io.physiclaw.proto.library.SkillList.Entry;
import io.physiclaw.proto.library.Skipped;
import java.util.stream.Stream;

/** Skills and macros as a terminal shows them. */
public final class SkillText {
    private static final int LONGEST_DESCRIPTION = 100;

    private SkillText() {}

    public static String list(SkillList list) {
        int width = Stream.concat(list.getSkillsList().stream(), list.getMacrosList().stream())
                .mapToInt(entry -> entry.getName().length())
                .reduce("Name".length(), Math::max);
        String format = "%-5s  %-" + width + "s  %-7s  %s";
        return Streams.concat(
                        Stream.of(format.formatted("Kind", "Name", "Author", "Description")),
                        list.getSkillsList().stream().map(skill -> row(format, "skill", skill)),
                        list.getMacrosList().stream().map(macro -> row(format, "macro", macro)),
                        list.getSkippedSkillsList().stream().map(skill -> skipped("skill", skill)),
                        list.getSkippedMacrosList().stream().map(macro -> skipped("macro", macro)))
                .collect(joining("\n"));
    }

    public static String inFull(SkillList found) {
        return Stream.concat(
                        found.getSkillsList().stream().map(skill -> inFull("Skill", skill)),
                        found.getMacrosList().stream().map(macro -> inFull("Macro", macro)))
                .collect(joining("\n\n"));
    }

    public static String skipped(String kind, Skipped skipped) {
        return plain("Skipped the %s %s: %s".formatted(kind, skipped.getName(), skipped.getReason()));
    }

    static String word(Enum<?> value) {
        return Ascii.toLowerCase(value.name());
    }

    private static String row(String format, String kind, Entry entry) {
        String description = (entry.getDisabled() ? "(off) " : "") + entry.getDescription();
        return plain(format.formatted(
                kind, entry.getName(), word(entry.getAuthor()), Ascii.truncate(description, LONGEST_DESCRIPTION, "…")));
    }

    private static String inFull(String kind, Entry entry) {
        String heading = "%s %s (%s) %s".formatted(kind, entry.getName(), word(entry.getAuthor()), entry.getPath());
        return Stream.concat(
                        Stream.of(heading.strip(), entry.getDescription(), ""),
                        entry.getText().lines())
                .map(Terminal::plain)
                .collect(joining("\n"));
    }
}
