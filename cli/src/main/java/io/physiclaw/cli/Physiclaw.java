package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

@Command(
        name = "physiclaw",
        description = "A camera and a stylus that let an AI agent operate any phone.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Physiclaw.Version.class,
        sortOptions = false)
public final class Physiclaw {
    private Physiclaw() {}

    public static void main(String[] arguments) {
        Path install = Path.of(System.getProperty("physiclaw.install", ""))
                .toAbsolutePath()
                .normalize();
        System.exit(run(new Invocation(System.getenv(), install, Terminal.ofThisProcess()), arguments));
    }

    static int run(Invocation invocation, String... arguments) {
        Terminal terminal = invocation.terminal();
        var commands = new CommandLine(new Physiclaw())
                .addSubcommand(new DemoCommand(invocation))
                .addSubcommand(new ServerCommand(invocation))
                .addSubcommand(new CommandLine(new SetupCommand())
                        .addSubcommand(new SetupCommand.Hardware(invocation))
                        .addSubcommand(new SetupCommand.Bridge(invocation))
                        .addSubcommand(new SetupCommand.Position(invocation))
                        .addSubcommand(new SecretCommand.Passcode(invocation))
                        .addSubcommand(new SecretCommand.PaymentPin(invocation))
                        .addSubcommand(new SetupCommand.LocalVisionModel(invocation)))
                .addSubcommand(new SimulateCommand(invocation))
                .addSubcommand(new ShareCommand(invocation))
                .addSubcommand(new JoinCommand(invocation))
                .addSubcommand(new JoinCommand.Leave(invocation))
                .addSubcommand(new TestDriveCommand(invocation))
                .addSubcommand(new SelfTestCommand(invocation))
                .addSubcommand(new ConsoleCommand(invocation))
                .addSubcommand(new StatusCommand(invocation))
                .addSubcommand(new DoctorCommand(invocation))
                .addSubcommand(new ReportCommand(invocation))
                .addSubcommand(new BackupCommand(invocation))
                .addSubcommand(new RestoreCommand(invocation))
                .addSubcommand(new SetAsideCommand(invocation))
                .addSubcommand(new StopCommand(invocation))
                .addSubcommand(new StopCommand.Resume(invocation))
                .addSubcommand(new DecisionCommand.Approve(invocation))
                .addSubcommand(new DecisionCommand.Deny(invocation))
                .addSubcommand(new ConnectCommand(invocation))
                .addSubcommand(new McpCommand(invocation))
                .addSubcommand(new CallCommand(invocation))
                .addSubcommand(new RunCommand(invocation))
                .addSubcommand(new SessionsCommand(invocation))
                .addSubcommand(new JobsCommand(invocation))
                .addSubcommand(new SkillsCommand(invocation))
                .addSubcommand(new MacrosCommand(invocation))
                .addSubcommand(new ModelsCommand(invocation))
                .addSubcommand(new EvalCommand(invocation))
                .addSubcommand(new SeeCommand(invocation))
                .addSubcommand(new InstallCommand(invocation))
                .addSubcommand(new InstallCommand.Completion(invocation))
                .addSubcommand(new InstallCommand.Systemd(invocation))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof Problem problem) {
                        terminal.warn(problem.getMessage());
                        return 1;
                    }
                    throw failure;
                });
        commands.getCommandSpec()
                .usageMessage()
                .footer(
                        "",
                        "Without a command, runs the server. No rig yet? Try: physiclaw demo",
                        "Settings are in config.toml under PHYSICLAW_HOME (default: ~/.physiclaw).");
        return commands.execute(withDefaultCommand(List.of(arguments)));
    }

    private static String[] withDefaultCommand(List<String> arguments) {
        boolean bare = arguments.isEmpty() || arguments.get(0).matches("--(port|host)(=.*)?");
        return Stream.concat(bare ? Stream.of("server") : Stream.empty(), arguments.stream())
                .toArray(String[]::new);
    }

    static final class Version implements CommandLine.IVersionProvider {
        static String text() {
            String version = Physiclaw.class.getPackage().getImplementationVersion();
            return "PhysiClaw " + Objects.requireNonNullElse(version, "(not packaged)");
        }

        @Override
        public String[] getVersion() {
            return new String[] {text()};
        }
    }
}
