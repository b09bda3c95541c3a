package io.physiclaw.cli;

import io.physiclaw.cli.eval.Evaluator;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "eval", description = "Score a model on tasks on the simulated phone. Exits 1 unless it does them all.")
final class EvalCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Option(names = "--model", paramLabel = "PROVIDER/ID", description = "Default: the agent's own.")
    private Optional<String> model = Optional.empty();

    @Option(names = "--scripted", description = "Run each task's own solution, with no model.")
    private boolean scripted;

    @Option(names = "--tasks", split = ",", paramLabel = "NAME", description = "Default: all.")
    private List<String> tasks = List.of();

    @Option(names = "--miniwob", description = "Set tasks of MiniWoB++ instead. It needs chromium and pip.")
    private boolean miniWob;

    @Mixin
    private final RigOptions rig = new RigOptions();

    @Mixin
    private final PortOption port = new PortOption();

    EvalCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        Invocation chosen =
                port.applyTo(model.map(name -> invocation.withSetting(ModelSettings.MODEL, ModelName.parse(name)))
                        .orElse(invocation));
        var request = new Evaluator.Request(rig.spec(), tasks, scripted, miniWob);
        return Evaluator.load(invocation.install()).run(request, chosen) ? 0 : 1;
    }
}
