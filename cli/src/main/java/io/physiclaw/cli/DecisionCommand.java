package io.physiclaw.cli;

import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.storage.UnusableFiles;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.TaskId;
import io.physiclaw.proto.payments.Approval;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Decides a payment that awaits the owner. */
abstract class DecisionCommand implements Runnable {
    private final Invocation invocation;
    private final boolean approve;

    @Parameters(
            arity = "0..1",
            paramLabel = "ID",
            description = "The request. Without it, lists those that await a decision.")
    private Optional<String> id = Optional.empty();

    @Mixin
    private final PortOption portOption = new PortOption();

    private DecisionCommand(Invocation invocation, boolean approve) {
        this.invocation = invocation;
        this.approve = approve;
    }

    @Override
    public void run() {
        try (var rig = new RigClient(portOption.applyTo(invocation).settings())) {
            List<String> unusable = rig.findStatus().map(UnusableFiles::namedIn).orElse(List.of());
            if (approve && !unusable.isEmpty()) {
                throw new Problem(String.join("\n", unusable) + "\n" + UnusableFiles.CONSEQUENCE);
            }
            unusable.forEach(invocation.terminal()::warn);
            id.ifPresentOrElse(chosen -> decide(rig, chosen), () -> list(rig));
        }
    }

    private void decide(RigClient rig, String chosen) {
        Approval decided = rig.decide(chosen, approve);
        invocation.terminal().say((approve ? "Approved, once and for 15 minutes: " : "Denied: ") + describe(decided));
        if (approve) {
            whyTaskIsBlocked(decided).ifPresent(why -> invocation.terminal().warn("The task cannot go on yet. " + why));
        }
    }

    private Optional<String> whyTaskIsBlocked(Approval approval) {
        TaskId task = TaskId.newBuilder().setId(approval.getTaskId()).build();
        try {
            return AgentLink.find(portOption.applyTo(invocation).settings())
                    .map(link -> {
                        try (link) {
                            return link.call(channel ->
                                    AgentGrpc.newBlockingStub(channel).getStory(task));
                        }
                    })
                    .map(story -> Terminal.plain(story.getHindrance()))
                    .filter(why -> !why.isEmpty());
        } catch (Problem notTheAgentsTask) {
            return Optional.empty();
        }
    }

    private void list(RigClient rig) {
        List<Approval> waiting = rig.pendingApprovals();
        if (waiting.isEmpty()) {
            invocation.terminal().say("No payment awaits a decision.");
        }
        for (Approval approval : waiting) {
            invocation
                    .terminal()
                    .say("%s  %s%n       The screen: %s"
                            .formatted(approval.getId(), describe(approval), approval.getPictureFile()));
        }
    }

    private static String describe(Approval approval) {
        return "%s, by %s, for the task: %s"
                .formatted(
                        approval.getAmount().isEmpty()
                                ? "an amount that the camera could not read"
                                : approval.getAmount(),
                        approval.getControl(),
                        approval.getTask());
    }

    @Command(name = "approve", description = "List the payments that await you, or allow one.")
    static final class Approve extends DecisionCommand {
        Approve(Invocation invocation) {
            super(invocation, true);
        }
    }

    @Command(name = "deny", description = "Refuse a payment that awaits you.")
    static final class Deny extends DecisionCommand {
        Deny(Invocation invocation) {
            super(invocation, false);
        }
    }
}
