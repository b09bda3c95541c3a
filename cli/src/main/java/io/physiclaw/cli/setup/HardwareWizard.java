package io.physiclaw.cli.setup;

import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.Rig;
import io.physiclaw.cli.terminal.QrCode;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.proto.orchestrator.Navigation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Leads the owner from a bare rig to a calibrated one. */
public record HardwareWizard(Rig rig, Terminal terminal) {
    private static final Duration STARTING = Duration.ofSeconds(60);
    private static final Duration FINDING_THE_PHONE = Duration.ofHours(1);

    public void run() {
        for (Device device : Device.values()) {
            terminal.say("");
            new DeviceChooser(device, rig, terminal).run();
        }
        rig.requireStatus(Part::allowCalibration, STARTING);
        showPageAddress();
        Navigation navigation = chooseNavigation(rig.awaitPage(FINDING_THE_PHONE));
        awaitTip();
        terminal.say("Calibrating. Ctrl-C stops it before its next move.");
        rig.calibrate(navigation, new CalibrationProgress(terminal));
    }

    private void showPageAddress() {
        String url = rig.pageAddress();
        terminal.say("""

                Prepare the phone:
                  - Join it to the same network as this machine.
                  - Turn auto-lock and auto-brightness off, and set the brightness to 50%% or more.
                  - Scan this code, and keep the page upright and at 100%% zoom.
                  - Lay it in the rig, with at least 15 mm of free travel for the tip on every side.

                %s
                %s

                Waiting for the phone to open the page...""".formatted(QrCode.draw(url), url));
    }

    private Navigation chooseNavigation(List<Navigation> possible) {
        if (possible.size() == 1) {
            return possible.get(0);
        }
        terminal.say("How does this phone go Home and Back?");
        var menu = new Menu<>(possible, HardwareWizard::describe);
        menu.show(terminal);
        Optional<Navigation> picked = Optional.empty();
        while (picked.isEmpty()) {
            picked = menu.pick(terminal.ask("Type a letter:"));
        }
        return picked.get();
    }

    private void awaitTip() {
        terminal.say("The page is open. Slide the carriage by hand until the tip is over the circle.");
        String answer;
        do {
            answer =
                    terminal.ask("The arm will move and tap. Take your hands away and press Enter, or Ctrl-C to stop.");
        } while (!answer.matches("(?i)|y|yes"));
    }

    private static String describe(Navigation navigation) {
        return switch (navigation) {
            case IOS_GESTURES -> "iPhone gestures: swipe up from the bottom, and in from the left edge";
            case ANDROID_GESTURES -> "Android gestures: swipe up from the bottom, and in from either side";
            case ANDROID_BUTTONS_BACK_LEFT -> "Three buttons, with Back on the left";
            case ANDROID_BUTTONS_BACK_RIGHT -> "Three buttons, with Back on the right";
            case NAVIGATION_UNSPECIFIED, UNRECOGNIZED -> "A way that this release does not know";
        };
    }
}
