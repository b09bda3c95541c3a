package io.physiclaw.cli;

import com.google.protobuf.Empty;
import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.agent.SkillText;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.library.Name;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "skills", description = "List the agent's skills and macros, or show one.")
final class SkillsCommand implements Runnable {
    private final Invocation invocation;

    @Mixin
    private final PortOption port = new PortOption();

    SkillsCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        list(new PortOption());
    }

    @Command(description = "List them, with who wrote each, and what was skipped and why.")
    void list(@Mixin PortOption ownPort) {
        say(ownPort, library -> SkillText.list(library.listSkills(Empty.getDefaultInstance())));
    }

    @Command(description = "Print a skill or a macro.")
    void show(@Parameters(paramLabel = "NAME", description = "Its name.") String name, @Mixin PortOption ownPort) {
        say(
                ownPort,
                library -> SkillText.inFull(
                        library.getSkill(Name.newBuilder().setName(name).build())));
    }

    private void say(PortOption ownPort, Function<LibraryBlockingStub, String> request) {
        Settings settings = ownPort.applyTo(port.applyTo(invocation)).settings();
        invocation.terminal().say(AgentLink.askLibrary(settings, request));
    }
}
