package io.physiclaw.cli.setup;

import io.physiclaw.cli.terminal.QrCode;
import io.physiclaw.cli.terminal.Terminal;

/** Asks for the phone page on a rig that is calibrated, where the phone has to stay put. */
public final class PageInvitation {
    private PageInvitation() {}

    public static void show(String url, Terminal terminal) {
        terminal.say("""

                Open this page on the phone without moving it; the tab from set-up will do. Then take your hands away.

                %s
                  %s

                Waiting for the phone to open the page...""".formatted(QrCode.draw(url, terminal.charset()), url));
    }
}
