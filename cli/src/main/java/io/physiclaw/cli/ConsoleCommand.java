package io.physiclaw.cli;

import com.google.protobuf.Empty;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.access.Invitation;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "console", description = "Print a link that signs one browser in to the console.")
final class ConsoleCommand implements Runnable {
    private final Invocation invocation;

    @Option(names = "--sign-out", description = "Sign every browser out instead.")
    private boolean signOut;

    @Mixin
    private final PortOption port = new PortOption();

    ConsoleCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        try (var rig = new RigClient(port.applyTo(invocation).settings())) {
            if (signOut) {
                rig.ask(AccessGrpc::newBlockingStub, access -> access.signOutAll(Empty.getDefaultInstance()));
                invocation.terminal().say("Every browser is signed out.");
            } else {
                show(rig.ask(AccessGrpc::newBlockingStub, access -> access.invite(Empty.getDefaultInstance())));
            }
        }
    }

    private void show(Invitation invitation) {
        Terminal terminal = invocation.terminal();
        terminal.say(
                "Open this in your browser within %d minutes. It works once, and lets that browser approve payments and change settings."
                        .formatted(Duration.ofSeconds(invitation.getLastsS()).toMinutes()));
        terminal.say("  " + invitation.getLocalUrl());
        if (!invitation.getLanUrl().isEmpty()) {
            terminal.say("Or, from another device:\n  " + invitation.getLanUrl());
        }
    }
}
