package io.physiclaw.agent.skill;

import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Written advice that the model can load for one kind of task.
 *
 * @param folder where its references are; a shipped skill has none
 */
public record Skill(String name, String description, Author author, String body, Optional<Path> folder) {
    static final String FILE = "SKILL.md";
    static final int MOST_KILOBYTES = 64;
    private static final int MOST_REFERENCES = 100;

    /** In order of precedence, when two skills share a name. */
    public enum Author {
        OWNER,
        SHIPPED,
        AGENT
    }

    static Skill in(Path folder) {
        String text = TextFiles.read(folder.resolve(FILE), MOST_KILOBYTES)
                .orElseThrow(() -> new Problem("The folder has no %s. Add one.".formatted(FILE)));
        FrontMatter file = FrontMatter.parse(text);
        return new Skill(
                file.find("name").orElse(folder.getFileName().toString()),
                file.description(),
                file.isAgents() ? Author.AGENT : Author.OWNER,
                file.body(),
                Optional.of(folder));
    }

    static Skill shipped(String name) {
        FrontMatter file = FrontMatter.parse(TextFiles.shipped("/skills/%s/%s".formatted(name, FILE)));
        return new Skill(name, file.description(), Author.SHIPPED, file.body(), Optional.empty());
    }

    public String bodyAndReferences() {
        List<String> references = references();
        return body + (references.isEmpty() ? "" : "\n\nReferences: " + String.join(", ", references));
    }

    /** Links are left out: a skill from elsewhere could point one at a file that holds a key. */
    private List<String> references() {
        Optional<Path> references =
                folder.map(path -> path.resolve("references")).filter(Files::isDirectory);
        if (references.isEmpty()) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(references.get())) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .map(file -> references.get().relativize(file).toString())
                    .filter(file -> !file.startsWith("."))
                    .sorted()
                    .limit(MOST_REFERENCES)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new Problem("Cannot list the references of %s (%s). Check their permissions.".formatted(name, e), e);
        }
    }

    String reference(String path) {
        String sought = path.replaceFirst("^(\\./)?references/", "");
        List<String> known = references();
        return known.stream()
                .filter(file -> file.equals(sought) || file.equals(sought + ".md"))
                .findFirst()
                .flatMap(file -> TextFiles.read(
                        folder.orElseThrow().resolve("references").resolve(file), MOST_KILOBYTES))
                .orElseThrow(() -> new Problem("%s has no reference %s. It has: %s."
                        .formatted(name, Arguments.quote(path), known.isEmpty() ? "none" : String.join(", ", known))));
    }
}
