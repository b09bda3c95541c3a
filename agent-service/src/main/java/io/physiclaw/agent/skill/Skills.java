package io.physiclaw.agent.skill;

import io.physiclaw.agent.folder.FolderContents;
import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.agent.folder.WritableFolder;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The shipped skills, the owner's and the agent's. The folder is read when asked, so edits count at once. */
public final class Skills {
    private static final List<String> SHIPPED = List.of(
            "chat-reply",
            "wechat",
            "whatsapp",
            "search-in-app",
            "order-food",
            "place-order",
            "set-alarm",
            "get-unstuck");
    private static final int MOST_BY_AGENT = 50;

    private final List<Path> roots;
    private final WritableFolder folder;
    private final SkillCache cache = new SkillCache();

    public Skills(Home home) {
        roots = TextFiles.places(home, "skills");
        folder = new WritableFolder(home.state().resolve("skills"));
    }

    /** The shipped skills come first. The owner replaces one by using its name. */
    public FolderContents<Skill> contents() {
        FolderContents<Skill> found = FolderContents.read(roots, cache::in);
        List<SkippedEntry> skipped = new ArrayList<>(found.skipped());
        Map<String, Skill> byName = new LinkedHashMap<>();
        SHIPPED.forEach(name -> byName.put(name, Skill.shipped(name)));
        for (Skill skill : found.entries().stream()
                .sorted(Comparator.comparing(Skill::author))
                .toList()) {
            String key = skill.name().toLowerCase(Locale.ROOT);
            Skill existing = byName.get(key);
            if (existing == null || skill.author().compareTo(existing.author()) < 0) {
                byName.put(key, skill);
            } else {
                skipped.add(new SkippedEntry(
                        skill.folder().orElseThrow().getFileName().toString(),
                        "Another skill has the name %s. Rename one of them.".formatted(skill.name())));
            }
        }
        return new FolderContents<>(List.copyOf(byName.values()), skipped);
    }

    /** A bounded index for the prompt. */
    public String promptSection() {
        return SkillIndex.section(contents().entries());
    }

    public List<LocalTool> tools() {
        return new SkillTools(this).all();
    }

    public SkillEditor editor() {
        return new SkillEditor(this, folder);
    }

    void save(String name, String description, String body) {
        List<Skill> skills = contents().entries();
        Optional<Skill> existing = named(name, skills);
        if (existing.filter(skill -> skill.author() != Skill.Author.AGENT).isPresent()) {
            throw notYours(name);
        }
        if (existing.isEmpty()
                && skills.stream()
                                .filter(skill -> skill.author() == Skill.Author.AGENT)
                                .count()
                        >= MOST_BY_AGENT) {
            throw new Problem("You have saved %d skills, which is the limit. Improve one of them instead."
                    .formatted(MOST_BY_AGENT));
        }
        String text = FrontMatter.byAgent(SafeNames.checked(name), description, body);
        // A skill that would be skipped when read is refused now.
        FrontMatter.parse(text).description();
        folder.edit(name + "/" + Skill.FILE, before -> {
            if (!before.isEmpty() && !isAgents(before)) {
                throw notYours(name);
            }
            return text;
        });
    }

    public Optional<Skill> find(String name) {
        return named(name, contents().entries());
    }

    static Optional<Skill> named(String name, List<Skill> skills) {
        return skills.stream()
                .filter(skill -> skill.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    static boolean isShipped(String name) {
        return SHIPPED.contains(name.toLowerCase(Locale.ROOT));
    }

    /** A file that does not parse may be one that the owner is halfway through. */
    private static boolean isAgents(String text) {
        try {
            return FrontMatter.parse(text).isAgents();
        } catch (Problem malformed) {
            return false;
        }
    }

    private static Problem notYours(String name) {
        return new Problem("The skill %s is not yours to replace. Save yours under another name.".formatted(name));
    }
}
