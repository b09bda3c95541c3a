package io.physiclaw.orchestrator.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.io.Resources;
import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.orchestrator.rig.RigFault;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.tools.launcher.AppLauncher;
import io.physiclaw.orchestrator.tools.launcher.AppMemory;
import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import io.physiclaw.proto.vision.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The tools, and how any kind of client runs one: within the time limit, with every failure turned into a reply.
 */
public final class ToolRegistry {
    private static final System.Logger LOG = System.getLogger(ToolRegistry.class.getName());

    /** Clients give up at 60 s, and the carriage may still have to park. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(45);

    private final PhoneAccess phone;
    private final KeyboardMemory keyboards;
    private final Path state;
    private final UnaryOperator<View> maskSecrets;
    private final ScheduledExecutorService timer;
    private final AppLauncher launcher;
    private final ReadListTool readList = new ReadListTool();

    /**
     * @param state holds the owner's secrets, and where apps are
     * @param maskSecrets takes out of a view what no caller may see
     */
    public ToolRegistry(
            PhoneAccess phone,
            KeyboardMemory keyboards,
            Path state,
            UnaryOperator<View> maskSecrets,
            ScheduledExecutorService timer) {
        this.phone = phone;
        this.keyboards = keyboards;
        this.state = state;
        this.maskSecrets = maskSecrets;
        this.timer = timer;
        launcher = new AppLauncher(new AppMemory(state), keyboards);
    }

    public PhoneAccess phone() {
        return phone;
    }

    public ScheduledExecutorService timer() {
        return timer;
    }

    public AppLauncher launcher() {
        return launcher;
    }

    public List<Tool> tools() {
        return List.of(
                PeekTool.PEEK,
                BridgeTools.SCREENSHOT,
                GestureTools.TAP,
                GestureTools.DOUBLE_TAP,
                GestureTools.LONG_PRESS,
                GestureTools.SWIPE,
                LauncherTools.HOME_SCREEN,
                GestureTools.GO_BACK,
                ForceQuitTool.TOOL,
                new UnlockTool(new OwnerSecret(OwnerSecret.Kind.PASSCODE, state)).tool(),
                BridgeTools.SEND_TO_CLIPBOARD,
                SequenceTool.TOOL,
                TypeTextTool.using(keyboards),
                LauncherTools.OPEN_APP,
                ScrollToTool.TOOL,
                readList.tool(),
                NotificationsTool.TOOL,
                WaitForTool.TOOL,
                GestureTools.DRAG,
                PickTool.TOOL);
    }

    /** For a caller whose payments need approval. */
    public List<Tool> toolsUnderGuard() {
        return Stream.concat(
                        tools().stream(),
                        Stream.of(new PaymentPinTool(new OwnerSecret(OwnerSecret.Kind.PAYMENT_PIN, state)).tool()))
                .toList();
    }

    /** How a model should use the tools. */
    public String instructions() {
        try {
            return Resources.toString(Resources.getResource("instructions.txt"), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param request cancelling it stops the tool before its next touch */
    public ToolResponse call(Tool tool, Map<String, Object> values, Caller caller, Context request) {
        var taken = Stopwatch.createStarted();
        ToolOutcome outcome;
        boolean withPicture = true;
        // Every gRPC call and every wait under this context ends with it.
        try (var timed = request.withDeadlineAfter(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS, timer)) {
            Arguments arguments = tool.accept(values);
            withPicture = arguments.get(Tool.PICTURE);
            TargetArgument.refuseElementOfSharedCaller(arguments, caller);
            outcome = timed.call(() -> tool.run(new ToolInvocation(arguments, caller, phone, launcher, tool.effect())));
        } catch (Problem problem) {
            outcome = ToolOutcome.failed(
                    problem, tool.effect() == Tool.Effect.LOOKS ? problem.getMessage() : ToolOutcome.explain(problem));
        } catch (Exception bug) {
            phone.meters().count(RigFault.INTERNAL);
            LOG.log(Level.ERROR, "The tool " + tool.name() + " failed", bug);
            outcome = ToolOutcome.failed(
                    "An internal fault, which the server's log records. Peek before you repeat a gesture.");
        }
        ToolResponse response = ToolResponse.of(outcome, maskSecrets, withPicture);
        if (response.view().isPresent() && !request.isCancelled()) {
            outcome.observation().ifPresent(observation -> phone.noteSeen(caller, observation));
        }
        if (!tool.equals(BridgeTools.SCREENSHOT)) {
            outcome.observation().ifPresent(phone::showToViewers);
        }
        phone.meters().noteCall(tool.name(), outcome.failed(), taken.elapsed());
        return response;
    }
}
