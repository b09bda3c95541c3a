package io.physiclaw.cli.setup;

import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.arm.HardwareChoice;
import java.time.Duration;
import java.util.Optional;

/** Asks until one device works. */
record DeviceChooser(HardwareKind device, RigClient rig, Terminal terminal) {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(15);

    void run() {
        while (!isInUse()) {
            terminal.say("");
        }
    }

    private boolean isInUse() {
        DeviceStatus status =
                device.in(rig.awaitStatus(all -> device.in(all).getState() != State.CONNECTING, CONNECT_TIMEOUT));
        boolean ready = status.getState() == State.READY;
        terminal.say(
                device.title + ": " + (status.getState() == State.NOT_CHOSEN ? "not chosen yet." : status.getDetail()));
        if (status.getFixedBySettings()) {
            if (!ready) {
                terminal.ask("The setting %s names it. Press Enter to check again, or Ctrl-C to stop."
                        .formatted(device.setting));
            }
            return ready;
        }
        if (ready && terminal.confirm("Keep it?", true)) {
            return true;
        }
        return askForAddress().filter(this::mayOpen).filter(this::answers).isPresent();
    }

    private Optional<String> askForAddress() {
        var menu = new Menu<HardwareChoice>(
                device.in(rig.listHardware()), choice -> choice.getAddress() + "  " + choice.getDescription());
        menu.show(terminal);
        String answer = terminal.ask("%s an address (%s), or press Enter to look again:"
                .formatted(menu.choices().isEmpty() ? "None found. Type" : "Type a letter or", device.addressForms));
        return Menu.isLetter(answer) || answer.isEmpty()
                ? menu.pick(answer).map(HardwareChoice::getAddress)
                : Optional.of(answer);
    }

    private boolean mayOpen(String address) {
        return device != HardwareKind.BOARD
                || terminal.confirm(
                        "Opening a port can reboot what is on it, such as a 3D printer in mid-print. Is %s the plotter?"
                                .formatted(address),
                        false);
    }

    private boolean answers(String address) {
        terminal.say("Opening it...");
        try {
            DeviceStatus status = device.use(rig, address);
            terminal.say(device.title + ": " + status.getDetail());
            return status.getState() == State.READY;
        } catch (Problem e) {
            terminal.say(device.title + ": " + e.getMessage());
            return false;
        }
    }
}
