package io.physiclaw.cli;

import io.physiclaw.cli.rig.Rig;
import io.physiclaw.common.settings.Settings;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Sets or releases the arm's stop latch. */
abstract class LatchCommand implements Runnable {
    private final Invocation invocation;
    private final Consumer<Rig> action;
    private final String confirmation;

    @Mixin
    private final PortOption portOption = new PortOption();

    private LatchCommand(Invocation invocation, Consumer<Rig> action, String confirmation) {
        this.invocation = invocation;
        this.action = action;
        this.confirmation = confirmation;
    }

    @Override
    public void run() {
        Settings settings = portOption.applyTo(invocation).settings();
        try (var rig = new Rig(settings.home(), settings.server().port())) {
            action.accept(rig);
        }
        invocation.terminal().say(confirmation);
    }

    @Command(name = "stop", description = "Cut the coil and halt the arm, until `physiclaw resume`.")
    static final class Stop extends LatchCommand {
        Stop(Invocation invocation) {
            super(invocation, Rig::stop, "Stopped. Nothing moves until `physiclaw resume`.");
        }
    }

    @Command(name = "resume", description = "Let the arm move again after a stop.")
    static final class Resume extends LatchCommand {
        Resume(Invocation invocation) {
            super(invocation, Rig::resume, "Resumed.");
        }
    }
}
