package io.physiclaw.cli;

import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.demo.SimulatedOwner;
import io.physiclaw.cli.eval.AgentPlayer;
import io.physiclaw.cli.eval.AppSuite;
import io.physiclaw.cli.eval.EvalRun;
import io.physiclaw.cli.eval.EvalTasks;
import io.physiclaw.cli.eval.MiniWobSuite;
import io.physiclaw.cli.eval.ScriptedPlayer;
import io.physiclaw.cli.eval.SimulatedPayer;
import io.physiclaw.cli.eval.Suite;
import io.physiclaw.cli.mcp.ToolCaller;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "eval", description = "Score a model on tasks on the simulated phone. Exits 1 unless it does them all.")
final class EvalCommand implements Callable<Integer> {
    private static final int MOST_TURNS = 40;
    private static final List<String> NOT_CARRIED_OVER = List.of(
            "owner.webhook",
            "owner.ntfy_token",
            "owner.chat_app",
            "owner.chat_name",
            "owner.quiet_hours",
            "phone.navigation",
            "vision.icon_detector");

    private final Invocation given;

    @Option(names = "--model", paramLabel = "PROVIDER/ID", description = "Default: the agent's own.")
    private Optional<String> model = Optional.empty();

    @Option(names = "--scripted", description = "Run each task's own solution, with no model.")
    private boolean scripted;

    @Option(names = "--tasks", split = ",", paramLabel = "NAME", description = "Default: all.")
    private List<String> tasks = List.of();

    @Option(names = "--miniwob", description = "Set tasks of MiniWoB++ instead. It needs chromium and pip.")
    private boolean miniWob;

    @Mixin
    private final RigOptions kind = new RigOptions();

    @Mixin
    private final PortOption port = new PortOption();

    EvalCommand(Invocation given) {
        this.given = given;
    }

    @Override
    public Integer call() {
        if (tasks.isEmpty()) {
            tasks = miniWob ? MiniWobSuite.SOLVED : EvalTasks.NAMES;
        }
        if (scripted || !miniWob) {
            requireTasksAmong(miniWob ? MiniWobSuite.SOLVED : EvalTasks.NAMES);
        }
        Invocation chosen =
                port.applyTo(model.map(name -> given.withSetting(ModelSettings.MODEL, ModelName.parse(name)))
                        .orElse(given));
        Settings owners = chosen.settings();
        if (!scripted) {
            Provider provider = owners.models().requireChosen().provider();
            Optional.ofNullable(owners.models().accounts().get(provider)).ifPresent(Account::requireComplete);
        }
        Path folder = owners.home()
                .root()
                .resolve("eval")
                .resolve(
                        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replace(':', '-'));
        return sit(inHomeOfItsOwn(chosen, folder), folder);
    }

    private int sit(Invocation apart, Path folder) {
        Settings settings = apart.settings();
        try (var demo = new SimulatedRig(apart, folder)) {
            RigClient rig = miniWob
                    ? demo.start(
                            kind, "--miniwob", settings.vision().modelsDir().toString())
                    : demo.start(kind);
            var owner = new SimulatedOwner(rig, demo.simulator, given.terminal());
            Suite suite = miniWob ? prepareMiniWob(owner) : prepareApps(owner);
            given.terminal().say("The logs and the pictures of each turn go to " + folder);
            var exam = new EvalRun(suite, given.terminal(), demo.server.supervisor()::isStopping);
            if (scripted) {
                var tools = new ToolCaller(
                        McpLocation.find(settings.home(), settings.server().port()));
                return exam.sit(new ScriptedPlayer(tools, new SimulatedPayer(rig), folder.resolve("calls")), tasks)
                        ? 0
                        : 1;
            }
            demo.server.startAgent();
            try (var agent = AgentLink.open(demo.invocation.settings())) {
                return exam.sit(new AgentPlayer(agent, new SimulatedPayer(rig)), tasks) ? 0 : 1;
            }
        }
    }

    private Suite prepareApps(SimulatedOwner owner) {
        owner.makeReady(kind.phone);
        if (!owner.hasWholeBridge()) {
            throw new Problem("Some tasks cannot be done without the bridge, so a score would be unfair."
                    + " Run it again when the machine is less busy.");
        }
        return new AppSuite(owner.simulator(), kind.seed);
    }

    /** There is no bridge, whose AssistiveTouch button would cover a part of each task. */
    private Suite prepareMiniWob(SimulatedOwner owner) {
        var suite = new MiniWobSuite(owner.simulator(), kind.seed);
        requireTasksAmong(suite.tasks());
        owner.setUpHardware(kind.phone);
        return suite;
    }

    private void requireTasksAmong(List<String> known) {
        tasks.stream().filter(task -> !known.contains(task)).findFirst().ifPresent(unknown -> {
            throw new Problem(
                    "There is no task \"%s\". The tasks are: %s.".formatted(unknown, String.join(", ", known)));
        });
    }

    /** The model on trial gets none of the owner's memory, and the owner no notice of a simulated payment. */
    private static Invocation inHomeOfItsOwn(Invocation owners, Path folder) {
        Settings settings = owners.settings();
        Invocation apart = owners.withHomeButSameSettings(folder)
                .withSetting("vision.models_dir", settings.vision().modelsDir())
                .withSetting("server.host", Loopback.HOST)
                .withSetting("server.guard_payments", true)
                .withSetting("engine.max_turns", MOST_TURNS);
        for (String key : NOT_CARRIED_OVER) {
            apart = apart.withSetting(key, "");
        }
        return apart;
    }
}
