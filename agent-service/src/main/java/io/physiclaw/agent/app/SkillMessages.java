package io.physiclaw.agent.app;

import io.physiclaw.agent.folder.FolderContents;
import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.macro.Macro;
import io.physiclaw.agent.macro.Macros;
import io.physiclaw.agent.skill.Skill;
import io.physiclaw.agent.skill.Skills;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.proto.library.Author;
import io.physiclaw.proto.library.SkillList;
import io.physiclaw.proto.library.SkillList.Entry;
import io.physiclaw.proto.library.Skipped;
import java.nio.file.Path;
import java.util.List;

/** Converts skills and macros to gRPC messages. */
record SkillMessages(Skills skills, Macros macros) {

    SkillList list() {
        FolderContents<Skill> allSkills = skills.contents();
        FolderContents<Macro> allMacros = macros.contents();
        SkillList.Builder list = SkillList.newBuilder()
                .addAllSkippedSkills(skipped(allSkills.skipped()))
                .addAllSkippedMacros(skipped(allMacros.skipped()));
        allSkills.entries().forEach(skill -> list.addSkills(entry(skill)));
        allMacros.entries().forEach(macro -> list.addMacros(entry(macro)));
        return list.build();
    }

    SkillList named(String name) {
        SkillList.Builder found = SkillList.newBuilder();
        skills.find(name).ifPresent(skill -> found.addSkills(entry(skill).setText(skill.bodyAndReferences())));
        macros.contents().entries().stream()
                .filter(macro -> macro.name().equals(name))
                .forEach(macro -> found.addMacros(entry(macro).setText(macro.source())));
        if (found.getSkillsCount() + found.getMacrosCount() == 0) {
            throw new Problem(
                    "No skill or macro is called %s. The list of skills names them, and any that were skipped."
                            .formatted(Arguments.quote(name)));
        }
        return found.build();
    }

    static List<Skipped> skipped(List<SkippedEntry> skipped) {
        return skipped.stream()
                .map(entry -> Skipped.newBuilder()
                        .setName(entry.name())
                        .setReason(entry.reason())
                        .build())
                .toList();
    }

    private static Entry.Builder entry(Skill skill) {
        return Entry.newBuilder()
                .setName(skill.name())
                .setDescription(skill.description())
                .setAuthor(Author.valueOf(skill.author().name()))
                .setPath(skill.folder().map(Path::toString).orElse(""));
    }

    private Entry.Builder entry(Macro macro) {
        return Entry.newBuilder()
                .setName(macro.name())
                .setDescription(macro.description())
                .setAuthor(Author.OWNER)
                .setDisabled(!macros.isOn(macro))
                .setPath(macro.file().toString());
    }
}
