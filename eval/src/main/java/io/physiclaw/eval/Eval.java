package io.physiclaw.eval;

import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.demo.SimulatedOwner;
import io.physiclaw.cli.demo.SimulatedRig;
import io.physiclaw.cli.demo.SimulatedRigSpec;
import io.physiclaw.cli.eval.Evaluator;
import io.physiclaw.cli.mcp.ToolCaller;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Starts a simulated rig in a home folder of its own, and has a model or the scripted solutions do the tasks. */
public final class Eval implements Evaluator {
    private static final int MOST_TURNS = 40;
    private static final List<String> NOT_CARRIED_OVER = List.of(
            "owner.webhook",
            "owner.ntfy_token",
            "owner.chat_app",
            "owner.chat_name",
            "owner.quiet_hours",
            "phone.navigation",
            "vision.icon_detector");

    @Override
    public boolean run(Request request, Invocation invocation) {
        List<String> solved = request.miniWob() ? MiniWobSuite.SOLVED : EvalTasks.NAMES;
        List<String> tasks = request.tasks().isEmpty() ? solved : request.tasks();
        if (request.scripted() || !request.miniWob()) {
            requireAmong(solved, tasks);
        }
        Settings settings = invocation.settings();
        if (!request.scripted()) {
            Provider provider = settings.models().requireChosen().provider();
            Optional.ofNullable(settings.models().accounts().get(provider)).ifPresent(Account::requireComplete);
        }
        String time = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replace(':', '-');
        Path folder = settings.home().root().resolve("eval").resolve(time);
        return runOnNewRig(request, tasks, isolatedIn(folder, invocation), folder);
    }

    private static boolean runOnNewRig(Request request, List<String> tasks, Invocation isolated, Path folder) {
        Settings settings = isolated.settings();
        Terminal terminal = isolated.terminal();
        SimulatedRigSpec spec = request.rig();
        try (var demo = new SimulatedRig(isolated, folder)) {
            RigClient rig = request.miniWob()
                    ? demo.start(
                            spec, "--miniwob", settings.vision().modelsDir().toString())
                    : demo.start(spec);
            var owner = new SimulatedOwner(rig, demo.simulator(), terminal);
            Suite suite = request.miniWob() ? prepareMiniWob(owner, spec, tasks) : prepareApps(owner, spec);
            terminal.say("The logs and the pictures of each turn go to " + folder);
            var run = new EvalRun(suite, terminal, demo.server().supervisor()::isStopping);
            var payer = new SimulatedPayer(rig);
            if (request.scripted()) {
                var tools = new ToolCaller(
                        McpLocation.find(settings.home(), settings.server().port()));
                return run.score(new ScriptedPlayer(tools, payer, folder.resolve("calls")), tasks);
            }
            demo.server().startAgent();
            try (var agent = AgentLink.open(demo.settings())) {
                return run.score(new AgentPlayer(agent, payer), tasks);
            }
        }
    }

    private static Suite prepareApps(SimulatedOwner owner, SimulatedRigSpec rig) {
        owner.makeReady(rig.phone());
        if (!owner.hasWholeBridge()) {
            throw new Problem("Some tasks cannot be done without the bridge, so a score would be unfair."
                    + " Run it again when the machine is less busy.");
        }
        return new AppSuite(new PhoneControl(owner.simulator()), rig.seed());
    }

    /** There is no bridge, whose AssistiveTouch button would cover a part of each task. */
    private static Suite prepareMiniWob(SimulatedOwner owner, SimulatedRigSpec rig, List<String> tasks) {
        var suite = new MiniWobSuite(new PhoneControl(owner.simulator()), rig.seed());
        requireAmong(suite.tasks(), tasks);
        owner.setUpHardware(rig.phone());
        return suite;
    }

    private static void requireAmong(List<String> known, List<String> tasks) {
        tasks.stream().filter(task -> !known.contains(task)).findFirst().ifPresent(unknown -> {
            throw new Problem(
                    "There is no task \"%s\". The tasks are: %s.".formatted(unknown, String.join(", ", known)));
        });
    }

    /** The model must see none of the owner's memory, and the owner must get no notice of a simulated payment. */
    private static Invocation isolatedIn(Path folder, Invocation invocation) {
        Invocation isolated = invocation
                .withHomeButSameSettings(folder)
                .withSetting("vision.models_dir", invocation.settings().vision().modelsDir())
                .withSetting("server.host", Loopback.HOST)
                .withSetting("server.guard_payments", true)
                .withSetting("engine.max_turns", MOST_TURNS);
        for (String key : NOT_CARRIED_OVER) {
            isolated = isolated.withSetting(key, "");
        }
        return isolated;
    }
}
