package io.physiclaw.agent.session;

import static java.util.stream.Collectors.joining;

import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.macro.MacroPlayer;
import io.physiclaw.agent.macro.Macros;
import io.physiclaw.agent.memory.Memory;
import io.physiclaw.agent.routine.Routines;
import io.physiclaw.agent.skill.Skills;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** The stored knowledge that a session can look up, such as memory and skills. */
public record AgentKnowledge(Memory memory, Skills skills, Macros macros, Jobs jobs, Routines routines) {
    private static final String INSTRUCTIONS = TextFiles.shipped("/agent-instructions.txt");

    /** These change what the owner has asked for, so only a task from the owner may use them. */
    private static final Set<String> OWNER_ONLY_TOOLS = Set.of("create_job", "cancel_job", "update_memory");

    /** @param clock in the owner's time zone */
    public static AgentKnowledge open(Supplier<Settings> settings, Jdbi database, Clock clock) {
        Home home = settings.get().home();
        var macros = new Macros(home, () -> settings.get().engine().playsMacros());
        return new AgentKnowledge(
                new Memory(home, clock),
                new Skills(home),
                macros,
                new Jobs(database, clock, macros),
                new Routines(database));
    }

    /** What changes least comes first, so that a provider's cache serves the next session too. */
    String instructions() {
        return Stream.of(INSTRUCTIONS, macros.promptSection(), skills.promptSection(), memory.promptSection())
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(joining("\n\n"));
    }

    Stream<LocalTool> tools(boolean askedForByOwner, MacroPlayer player) {
        return Stream.of(
                        memory.tools(),
                        skills.tools(),
                        jobs.tools(),
                        macros.promptSection().isEmpty() ? List.<LocalTool>of() : List.of(player.tool()))
                .flatMap(List::stream)
                .filter(tool -> askedForByOwner || !OWNER_ONLY_TOOLS.contains(tool.name()));
    }
}
