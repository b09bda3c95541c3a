package io.physiclaw.agent.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.agent.folder.EditableDocument;
import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.folder.WritableFolder;
import io.physiclaw.common.Problem;
import java.util.Optional;

/** Opens and saves skills for the owner, each under its folder's name. No tool of the model's can call it. */
public final class SkillEditor {
    private static final String OUTLINE = "---\nname: %s\ndescription: %s\n---\n\n%s\n";

    private final Skills skills;
    private final WritableFolder skillsFolder;

    SkillEditor(Skills skills, WritableFolder skillsFolder) {
        this.skills = skills;
        this.skillsFolder = skillsFolder;
    }

    /** @param name a skill's, or with a final slash a folder's, since a skipped folder may share a skill's name */
    public EditableDocument open(String name) {
        Optional<Skill> skill = skills.find(name);
        String bare = name.replaceFirst("/$", "");
        String folder = skill.map(SkillEditor::folderOf)
                .orElseGet(() -> skillsFolder.holds(bare) ? bare : SafeNames.folderFor(bare));
        String stored = skillsFolder.textOf(fileIn(folder));
        if (!stored.isEmpty()) {
            return EditableDocument.stored(folder, stored);
        }
        return new EditableDocument(
                folder,
                skill.map(found -> OUTLINE.formatted(found.name(), found.description(), found.body()))
                        .orElse(OUTLINE.formatted(bare, "", "")),
                "");
    }

    /** Returns whether it was merged with what had been written meanwhile. */
    public boolean save(EditableDocument document) {
        String file = fileIn(document.name());
        // A skill that was removed meanwhile is written anew, where a merge would leave only its changed lines.
        EditableDocument typed = skillsFolder.textOf(file).isEmpty()
                ? new EditableDocument(document.name(), document.text(), "")
                : document;
        return typed.saveAs(file, skillsFolder, text -> requireUsable(document.name(), text));
    }

    public void remove(String folder) {
        if (!skillsFolder.holds(folder)) {
            throw new Problem("There is no such skill of yours or the agent's. A shipped one can only be replaced.");
        }
        skillsFolder.setAside(folder);
    }

    private void requireUsable(String folder, String text) {
        if (text.getBytes(UTF_8).length > Skill.MOST_KILOBYTES * 1000) {
            throw new Problem("A skill may have %d kB. Shorten it.".formatted(Skill.MOST_KILOBYTES));
        }
        FrontMatter head = FrontMatter.parse(text);
        head.description();
        String name = head.find("name").orElse(folder);
        if (skills.find(name).filter(other -> !folderOf(other).equals(folder)).isPresent()) {
            throw new Problem("Another skill has the name %s. Give this one another name: line, or edit that one."
                    .formatted(name));
        }
        if (head.isAgents() && Skills.isShipped(name)) {
            throw new Problem("Only a skill of yours can replace a shipped one. Delete the line author: agent.");
        }
    }

    /** A shipped skill is replaced from a folder of its name. */
    private static String folderOf(Skill skill) {
        return skill.folder().map(path -> path.getFileName().toString()).orElse(skill.name());
    }

    private String fileIn(String folder) {
        return (skillsFolder.holds(folder) ? folder : SafeNames.checked(folder)) + "/" + Skill.FILE;
    }
}
