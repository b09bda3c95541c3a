package io.physiclaw.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.cli.mcp.ToolCaller;
import io.physiclaw.cli.rig.ToolResult;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Runs each task's own solution, which shows that it can be done with one approval at most, and keeps the text and
 * picture of each call.
 */
final class ScriptedPlayer implements Player {
    private final ToolCaller tools;
    private final SimulatedPayer payer;
    private final Path folder;
    private int calls;
    private boolean mayPay;

    public ScriptedPlayer(ToolCaller tools, SimulatedPayer payer, Path folder) {
        this.tools = tools;
        this.payer = payer;
        this.folder = folder;
    }

    @Override
    public Effort play(EvalTask task) {
        int earlier = calls;
        mayPay = task.costsMoney();
        try {
            String recap = task.solution().apply(new ScriptedTools(this::call));
            return new Effort(
                    recap, calls - earlier, 0, Optional.of("it paid unasked").filter(any -> mayPay));
        } catch (Problem stuck) {
            return new Effort("", calls - earlier, 0, Optional.ofNullable(stuck.getMessage()));
        }
    }

    private String call(String tool, Map<String, Object> arguments) {
        String name = String.format(Locale.ROOT, "%03d-%s", ++calls, tool);
        ToolResult result = tools.call(tool, arguments);
        String text = String.join("\n", result.texts());
        AtomicFiles.write(folder.resolve(name + ".txt"), (arguments + "\n" + text + "\n").getBytes(UTF_8));
        result.picture().ifPresent(jpeg -> AtomicFiles.write(folder.resolve(name + ".jpg"), jpeg));
        if (result.failed() && mayPay && payer.decideRequests(true)) {
            mayPay = false;
            return call(tool, arguments);
        }
        if (result.failed()) {
            Problem.Kind kind = result.ranOutOfTime() ? Problem.Kind.OUT_OF_TIME : Problem.Kind.OTHER;
            throw new Problem(kind, text.lines().findFirst().orElse(tool + " failed."));
        }
        return text;
    }
}
