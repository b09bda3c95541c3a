package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import com.google.protobuf.Empty;
import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.agent.SkillText;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.proto.agent.Task;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.library.MacroRequest;
import io.physiclaw.proto.library.SkillList;
import io.physiclaw.proto.tools.TouchList;
import io.physiclaw.proto.viewer.ViewerGrpc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "macros", description = "List, check and run macros, or make one of a session.")
final class MacrosCommand implements Runnable {
    private final Invocation invocation;

    @Mixin
    private final PortOption port = new PortOption();

    MacrosCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        list(new PortOption());
    }

    @Command(description = "List them, and what was skipped and why.")
    void list(@Mixin PortOption ownPort) {
        invocation.terminal().say(SkillText.list(macros(ownPort).build()));
    }

    @Command(description = "Say what is wrong in any of their files, touching nothing. Exits 1 if something is.")
    int check(@Mixin PortOption ownPort) {
        SkillList.Builder macros = macros(ownPort);
        macros.getSkippedMacrosList()
                .forEach(skipped -> invocation.terminal().say(SkillText.skipped("macro", skipped)));
        invocation
                .terminal()
                .say("Well-formed: %d of %d."
                        .formatted(macros.getMacrosCount(), macros.getMacrosCount() + macros.getSkippedMacrosCount()));
        return macros.getSkippedMacrosCount() == 0 ? 0 : 1;
    }

    @Command(name = "run", description = "Play one now. It needs no model unless it stops.")
    int play(
            @Parameters(paramLabel = "NAME", description = "Its name.") String name,
            @Option(names = "--input", paramLabel = "NAME=TEXT", description = "One of its inputs.") @Nullable
                    Map<String, String> inputs,
            @Mixin PortOption ownPort) {
        String description = macros(ownPort).getMacrosList().stream()
                .filter(macro -> macro.getName().equals(name))
                .map(SkillList.Entry::getDescription)
                .findFirst()
                .orElse(name);
        var task = Task.newBuilder()
                .setText(description)
                .setMacro(name)
                .putAllMacroInputs(Objects.requireNonNullElse(inputs, Map.of()));
        return RunCommand.watch(task.build(), with(ownPort));
    }

    @Command(description = "Write a macro that repeats a session's steps, or your own touches in the console.")
    void save(
            @Parameters(paramLabel = "SESSION", description = "Its id, from `physiclaw sessions`, or `console`.")
                    String session,
            @Option(names = "--name", paramLabel = "NAME", description = "Default: session-SESSION.") @Nullable
                    String given,
            @Mixin PortOption ownPort) {
        String name = Objects.requireNonNullElse(given, "session-" + session);
        MacroRequest request = source(session, ownPort).setName(name).build();
        String text = ask(ownPort, library -> library.draftMacro(request)).getText();
        Path file = with(ownPort)
                .settings()
                .home()
                .root()
                .resolve("macros")
                .resolve(name)
                .resolve("MACRO.yml");
        if (Files.exists(file)) {
            throw new Problem("%s exists. Choose another name with --name.".formatted(file));
        }
        AtomicFiles.write(file, text.getBytes(UTF_8));
        invocation
                .terminal()
                .say("Wrote %s. Read it, and watch its first run: physiclaw macros run %s".formatted(file, name));
    }

    private MacroRequest.Builder source(String session, PortOption ownPort) {
        if (session.equals("console")) {
            try (var rig = new RigClient(with(ownPort).settings())) {
                TouchList touches =
                        rig.ask(ViewerGrpc::newBlockingStub, viewer -> viewer.listTouches(Empty.getDefaultInstance()));
                return MacroRequest.newBuilder().setTouches(touches);
            }
        }
        Long id = Longs.tryParse(session);
        if (id == null) {
            throw new Problem("Give a session's id, from `physiclaw sessions`, or the word console.");
        }
        return MacroRequest.newBuilder().setSession(id);
    }

    private SkillList.Builder macros(PortOption ownPort) {
        return ask(ownPort, library -> library.listSkills(Empty.getDefaultInstance())).toBuilder()
                .clearSkills()
                .clearSkippedSkills();
    }

    private <T> T ask(PortOption ownPort, Function<LibraryBlockingStub, T> request) {
        return AgentLink.askLibrary(with(ownPort).settings(), request);
    }

    private Invocation with(PortOption ownPort) {
        return ownPort.applyTo(port.applyTo(invocation));
    }
}
