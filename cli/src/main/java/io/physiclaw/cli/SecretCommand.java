package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.OwnerSecret;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Stores digits that the stylus may enter. They are read from the terminal, since arguments are public. */
abstract class SecretCommand implements Runnable {
    private final Invocation invocation;
    private final OwnerSecret.Kind kind;

    @Option(names = "--forget", description = "Delete the stored digits.")
    private boolean forget;

    @Mixin
    private final PortOption portOption = new PortOption();

    private SecretCommand(Invocation invocation, OwnerSecret.Kind kind) {
        this.invocation = invocation;
        this.kind = kind;
    }

    @Override
    public void run() {
        Settings settings = portOption.applyTo(invocation).settings();
        Terminal terminal = invocation.terminal();
        Path state;
        try (var rig = new RigClient(settings)) {
            state = rig.stateIfRunning().orElse(settings.home().state());
        }
        var secret = new OwnerSecret(kind, state);
        if (forget) {
            secret.forget();
            terminal.say("Forgotten.");
            return;
        }
        String digits = terminal.askSecret("Digits:");
        if (terminal.interactive() && !digits.equals(terminal.askSecret("Again:"))) {
            throw new Problem("The two differ, so nothing was saved.");
        }
        secret.set(digits);
        terminal.say("Saved in %s, for this user alone to read.".formatted(state.resolve("credentials")));
    }

    @Command(name = "passcode", description = "Store the phone's passcode, or allow it again after two failures.")
    static final class Passcode extends SecretCommand {
        Passcode(Invocation invocation) {
            super(invocation, OwnerSecret.Kind.PASSCODE);
        }
    }

    @Command(name = "payment-pin", description = "Store the PIN that finishes an approved payment.")
    static final class PaymentPin extends SecretCommand {
        PaymentPin(Invocation invocation) {
            super(invocation, OwnerSecret.Kind.PAYMENT_PIN);
        }
    }
}
