package io.physiclaw.cli.setup;

import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.PhoneBridge;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.QrCode;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.bridge.Addresses;
import io.physiclaw.proto.bridge.BridgeState;
import io.physiclaw.proto.bridge.Route;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** Leads the owner through the Shortcuts and the page's icon, and has the rig try each. */
public record BridgeWizard(RigClient rig, Terminal terminal) {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);

    public void run() {
        RigStatus status =
                rig.awaitStatus(now -> now.getReady() || !now.getCalibration().getReady(), START_TIMEOUT);
        BridgeState state = bridge().state();
        showAddresses(state);
        if (!status.getReady()) {
            throw new Problem(
                    "Prepare the phone with these addresses, and run this again to test it once the rig is ready. "
                            + Part.nextStep(status));
        }
        if (state.getMayHaveShortcuts()
                && terminal.confirm("Use iOS Shortcuts, for screenshots and quick pasting?", true)) {
            setUpShortcuts();
        } else {
            bridge().forgetButton();
        }
        boolean copies = bridge().state().getProvenList().contains(Route.CLIPBOARD_SHORTCUT);
        if (terminal.confirm(
                "Paste through the page's icon%s?".formatted(copies ? " too, should the button be missing" : ""),
                !copies)) {
            setUpIcon();
        } else {
            bridge().forget(Route.PAGE_ICON);
        }
        summarise(bridge().state().getProvenList());
    }

    private void showAddresses(BridgeState state) {
        Addresses addresses = state.getLasting();
        terminal.say(
                "These addresses hold the pairing secret, so keep them to yourself. docs/shortcuts.md has each step.");
        show("The page, to add to the home screen", addresses.getPage());
        if (state.getMayHaveShortcuts()) {
            show("For the iOS Shortcut that uploads a screenshot", addresses.getScreenshot());
            show("For the iOS Shortcut that fetches the clipboard", addresses.getClipboard());
        }
        if (state.hasNumeric()) {
            terminal.say("If the phone cannot find %s, put %s in its place, and have the router reserve that address."
                    .formatted(
                            URI.create(addresses.getPage()).getHost(),
                            URI.create(state.getNumeric().getPage()).getHost()));
        }
    }

    private void show(String purpose, String url) {
        terminal.say("\n%s:\n%s\n%s".formatted(purpose, QrCode.draw(url, terminal.charset()), url));
    }

    private void setUpShortcuts() {
        terminal.say("""

                Without moving the phone:
                  - Open the page.
                  - Drag the AssistiveTouch button to the left or right edge, about two fifths of the way down.""");
        awaitHandsAway();
        if (attempt("Finding the button", bridge()::locateButton)) {
            attempt("Testing the screenshot Shortcut", () -> bridge().prove(Route.SCREENSHOT_SHORTCUT));
            attempt("Testing the clipboard Shortcut", () -> bridge().prove(Route.CLIPBOARD_SHORTCUT));
        }
    }

    private void setUpIcon() {
        terminal.say("\nWithout moving the phone, add the page to its first home screen, under the name PhysiClaw.");
        awaitHandsAway();
        attempt("Testing the icon", () -> bridge().prove(Route.PAGE_ICON));
    }

    private void awaitHandsAway() {
        if (!terminal.confirm("The arm will move and tap. Are your hands away?", true)) {
            throw new Problem("Nothing more was done.");
        }
    }

    private boolean attempt(String step, Runnable work) {
        do {
            terminal.say("  " + step);
            try {
                work.run();
                return true;
            } catch (Problem problem) {
                terminal.warn(problem.getMessage());
            }
        } while (terminal.confirm("Try again, with your hands away?", true));
        return false;
    }

    private void summarise(List<Route> proven) {
        String clipboard = proven.contains(Route.PAGE_ICON) ? "by the page's icon" : "none, so type_text can only type";
        terminal.say("""

                The bridge is saved.
                  Screenshots  %s
                  Clipboard    %s""".formatted(
                        proven.contains(Route.SCREENSHOT_SHORTCUT) ? "by Shortcut" : "by camera",
                        proven.contains(Route.CLIPBOARD_SHORTCUT) ? "by Shortcut" : clipboard));
    }

    private PhoneBridge bridge() {
        return new PhoneBridge(rig);
    }
}
