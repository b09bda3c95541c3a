package io.physiclaw.cli.setup;

import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.QrCode;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.proto.orchestrator.Navigation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Leads the owner from a bare rig to a calibrated one. */
public record HardwareWizard(RigClient rig, Terminal terminal) {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration PAGE_TIMEOUT = Duration.ofHours(1);

    public void run() {
        for (HardwareKind device : HardwareKind.values()) {
            terminal.say("");
            new DeviceChooser(device, rig, terminal).run();
        }
        rig.requireStatus(Part::allowCalibration, START_TIMEOUT);
        showPageAddress();
        withTipOverCircle(() -> {
            terminal.say("Calibrating. Ctrl-C stops it before its next move.");
            rig.calibrate(new CalibrationProgress(terminal, this::chooseNavigation));
        });
    }

    /** For a calibrated rig whose position is lost. */
    public void findPosition() {
        rig.requireStatus(
                status ->
                        Part.allowCalibration(status) && status.getCalibration().getReady(),
                START_TIMEOUT);
        PageInvitation.show(rig.pageAddress(), terminal);
        withTipOverCircle(rig::findPosition);
        terminal.say("The position is known again, and the carriage is parked.");
    }

    private void withTipOverCircle(Runnable work) {
        rig.awaitPage(PAGE_TIMEOUT);
        rig.withCarriage(() -> {
            terminal.say("The page is open. Slide the carriage by hand until the tip is over the circle.");
            MoveConsent.await("The arm will move and tap.", terminal);
            work.run();
        });
    }

    private void showPageAddress() {
        String url = rig.pageAddress();
        terminal.say("""

                Prepare the phone:
                  - Join it to the same network as this machine.
                  - Turn auto-lock and auto-brightness off, and set the brightness to 50%% or more.
                  - Turn AssistiveTouch and any other floating button off until the end.
                  - Scan this code, and keep the page upright and at 100%% zoom.
                  - Lay it in the rig, with at least 15 mm of free travel for the tip on every side.

                %s
                %s

                Waiting for the phone to open the page...""".formatted(QrCode.draw(url, terminal.charset()), url));
    }

    private void chooseNavigation(List<Navigation> possible) {
        terminal.say("The bottom of the screen leaves it unclear. How does this phone go Home and Back?");
        var menu = new Menu<>(possible, HardwareWizard::describe);
        menu.show(terminal);
        Optional<Navigation> picked = Optional.empty();
        while (picked.isEmpty()) {
            picked = menu.pick(terminal.ask("Type a letter:"));
        }
        rig.chooseNavigation(picked.get());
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
